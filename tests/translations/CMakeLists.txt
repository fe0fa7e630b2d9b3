find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(check ${PROJECT_SOURCE_DIR}/scripts/catalogue.py --check --lupdate $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME translations/complete COMMAND Python3::Interpreter ${check} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME translations/check_finds_faults
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/catalogue_test.py ${check})
set_tests_properties(translations/complete translations/check_finds_faults PROPERTIES ENVIRONMENT PYTHONUTF8=1)
