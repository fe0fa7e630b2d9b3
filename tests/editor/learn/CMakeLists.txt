if(NOT TARGET waygate_learn_script)
  message(STATUS "Learning from source is not tested: that needs node and tsc")
  return()
endif()
waygate_tests(learn waygate_document waygate_learn waygate_session)

add_test(NAME learn/compile_wordings
         COMMAND ${WAYGATE_TSC} --project ${CMAKE_CURRENT_SOURCE_DIR}/script --outDir ${CMAKE_CURRENT_BINARY_DIR}/js)
add_test(NAME learn/wordings_test COMMAND node ${CMAKE_CURRENT_BINARY_DIR}/js/tests/editor/learn/script/wordings_test.js
         ${CMAKE_CURRENT_SOURCE_DIR}/script/wordings.txt ${PROJECT_SOURCE_DIR}/resources/learn/model.json)
set_tests_properties(learn/compile_wordings PROPERTIES FIXTURES_SETUP wordings)
set_tests_properties(learn/wordings_test PROPERTIES FIXTURES_REQUIRED wordings ENVIRONMENT NODE_PATH=/usr/share/nodejs)
