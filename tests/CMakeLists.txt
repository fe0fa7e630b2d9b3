# waygate_tests(name [GUI] libs...) builds the folder's tests into one program, test_<name>, and adds each
# *_test.cpp to CTest as <name>/<file>. GUI tests get a QApplication.
function(waygate_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "GUI" "" "")
  set(kind core)
  if(arg_GUI)
    set(kind widgets)
  endif()
  waygate_executable(test_${name} MOC HEADERS ${kind} PRIVATE waygate_test_main_${kind} ${arg_UNPARSED_ARGUMENTS})
  waygate_describe_program(test_${name} "Waygate tests")
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  file(GLOB files CONFIGURE_DEPENDS *_test.cpp)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    add_test(NAME ${name}/${stem} COMMAND test_${name} ${stem})
    set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 300 LABELS ${kind}
                         ENVIRONMENT_MODIFICATION XDG_CACHE_HOME=set:${PROJECT_BINARY_DIR}/test-cache)
    if(arg_GUI)
      # Windows on one display would steal each other's focus.
      set_tests_properties(${name}/${stem} PROPERTIES RESOURCE_LOCK display)
      if(CMAKE_CROSSCOMPILING)
        # Wine draws several times as slowly.
        set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 900)
      endif()
      # Qt3D and the OpenGL driver leak as a window closes, with stacks that no narrow suppression matches.
      set_tests_properties(${name}/${stem} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
  endforeach()
endfunction()

if(WIN32)
  # The others are shell and Python scripts, fuzzers and benchmarks, which run on Linux.
  foreach(folder support runtime editor app formats windows)
    add_subdirectory(${folder})
  endforeach()
else()
  waygate_add_subfolders()
endif()
