find_program(WAYGATE_NODE NAMES node nodejs)
find_program(WAYGATE_TSC tsc)
if(NOT WAYGATE_NODE OR NOT WAYGATE_TSC)
  message(STATUS "The TypeScript sender is not tested: that needs node and tsc")
  return()
endif()

add_test(NAME typescript/compile
         COMMAND ${WAYGATE_TSC} --project ${CMAKE_CURRENT_SOURCE_DIR} --outDir ${CMAKE_CURRENT_BINARY_DIR}/js)
add_test(NAME typescript/sender_test
         COMMAND ${WAYGATE_NODE} ${CMAKE_CURRENT_BINARY_DIR}/js/tests/typescript/sender_test.js $<TARGET_FILE:waygate>
                 ${PROJECT_SOURCE_DIR}/samples/project)
set_tests_properties(typescript/compile PROPERTIES FIXTURES_SETUP javascript)
set_tests_properties(typescript/sender_test PROPERTIES FIXTURES_REQUIRED javascript TIMEOUT 120)
