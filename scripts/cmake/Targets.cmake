# One target per folder, so that the linker enforces the direction of dependencies.

function(waygate_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive-)
  else()
    # Fused multiply-adds would make a simulation's last bits depend on the processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                           -Wno-missing-field-initializers -ffp-contract=off -fPIC)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
      # GCC takes the files of a unit for headers, where a file-local type would be a mistake.
      target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
      # GCC 12 raises both inside std::string and std::optional on correct code.
      target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${WAYGATE_WERROR})
endfunction()

# Widgets and tests gain nothing from the time that full optimisation takes.
function(waygate_compile_quickly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Gives `target` the current folder's sources. HEADERS names its precompiled header: std, core or widgets.
function(waygate_folder_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "HEADERS" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${Waygate_SOURCE_DIR}>)
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
  waygate_compile_options(${target})
  if(arg_HEADERS AND TARGET waygate_headers_${arg_HEADERS})
    target_precompile_headers(${target} REUSE_FROM waygate_headers_${arg_HEADERS})
  endif()
  if(arg_HEADERS MATCHES "core|widgets")
    waygate_compile_quickly(${target})
  endif()
endfunction()

# waygate_library(name [MOC] [HEADERS kind] [PUBLIC libs...] [PRIVATE libs...]) makes waygate_<name>.
function(waygate_library name)
  add_library(waygate_${name} STATIC)
  waygate_folder_sources(waygate_${name} ${ARGN})
endfunction()

function(waygate_executable name)
  add_executable(${name})
  waygate_folder_sources(${name} ${ARGN})
endfunction()

function(waygate_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
