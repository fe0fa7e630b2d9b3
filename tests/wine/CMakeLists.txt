# Part of the Linux build, and a project of its own when scripts/test_wine builds it for Windows.
cmake_minimum_required(VERSION 3.25)
if(NOT TARGET Waygate::runtime)
  project(WineTest LANGUAGES CXX)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_subdirectory(../../samples/game game)
endif()

waygate_executable(seeded_game PRIVATE Waygate::runtime)
