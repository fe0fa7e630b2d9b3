add_test(NAME package/runtime COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runtime_test.sh ${PROJECT_SOURCE_DIR}
         ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/waygate)
set_tests_properties(package/runtime PROPERTIES TIMEOUT 900 PROCESSORS 2)
