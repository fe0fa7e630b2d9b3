add_test(NAME manual/commands_and_links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.sh ${PROJECT_SOURCE_DIR}
         ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(manual/commands_and_links PROPERTIES TIMEOUT 300)
