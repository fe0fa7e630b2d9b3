cmake_minimum_required(VERSION 3.25)
project(Waygate VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Editor, debugger and log desk for an Unreal game's teleport system")

option(WAYGATE_EDITOR "Build the simulator, the editor and the command line" ${PROJECT_IS_TOP_LEVEL})
option(WAYGATE_TESTS "Build the tests and benchmarks (needs WAYGATE_EDITOR)" ${PROJECT_IS_TOP_LEVEL})
option(WAYGATE_WERROR "Treat the compiler's warnings as errors" OFF)

include(GNUInstallDirs)
include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Targets.cmake)
if(WAYGATE_EDITOR)
  include(scripts/cmake/EditorDependencies.cmake)
endif()

add_subdirectory(runtime)
if(WAYGATE_EDITOR)
  add_subdirectory(editor)
  add_subdirectory(app)
  if(WAYGATE_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
