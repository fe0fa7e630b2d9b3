# Part of the Linux build, and a project of its own when scripts/test_wine builds it for Windows.
cmake_minimum_required(VERSION 3.25)
if(NOT TARGET Waygate::runtime)
  project(WineTest LANGUAGES CXX)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_subdirectory(../../samples/game game)
endif()

waygate_executable(seeded_game PRIVATE Waygate::runtime)

if(TARGET waygate-editor AND CMAKE_CROSSCOMPILING)
  add_test(NAME windows/same_bytes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/same_bytes_test.sh ${PROJECT_SOURCE_DIR}
           ${PROJECT_SOURCE_DIR}/build/bin/waygate $<TARGET_FILE:waygate>)
  add_test(NAME windows/packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages_test.sh ${PROJECT_SOURCE_DIR}
           ${PROJECT_BINARY_DIR})
  set_tests_properties(windows/packages PROPERTIES RESOURCE_LOCK display)
endif()
