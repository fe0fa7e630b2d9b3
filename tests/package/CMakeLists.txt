add_test(NAME package/runtime COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runtime_test.sh ${PROJECT_SOURCE_DIR}
         ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/waygate)
set_tests_properties(package/runtime PROPERTIES TIMEOUT 900 PROCESSORS 2)

add_test(NAME package/setup COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/setup_test.sh ${PROJECT_SOURCE_DIR})

if(EXISTS /etc/debian_version)
  add_test(NAME package/deb COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/deb_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package/deb PROPERTIES TIMEOUT 300 RESOURCE_LOCK display)
endif()
