# What everything but the game-side runtime needs, and the shared precompiled headers.
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Network Test OpenGL 3DCore 3DRender LinguistTools)
find_package(nlohmann_json REQUIRED)

# Debian has no CMake package for it.
find_library(WAYGATE_XXHASH_LIBRARY xxhash REQUIRED)
find_path(WAYGATE_XXHASH_HEADERS xxhash.h REQUIRED)
add_library(xxhash UNKNOWN IMPORTED)
set_target_properties(xxhash PROPERTIES IMPORTED_LOCATION ${WAYGATE_XXHASH_LIBRARY}
                      INTERFACE_INCLUDE_DIRECTORIES ${WAYGATE_XXHASH_HEADERS})

if(WIN32)
  # A precompiled header serves only files with its own definitions, and Qt adds these to whatever links it.
  add_compile_definitions($<TARGET_PROPERTY:Qt6::Platform,INTERFACE_COMPILE_DEFINITIONS>)
endif()

function(waygate_precompiled_headers kind)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
  set(target waygate_headers_${kind})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/${target}.cpp)
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <filesystem> <functional> <map> <memory>
                            <optional> <set> <span> <string> <variant> <vector> ${arg_HEADERS})
  waygate_compile_options(${target})
  if(arg_LIBRARIES)
    waygate_compile_quickly(${target})
  endif()
endfunction()

waygate_precompiled_headers(std)
waygate_precompiled_headers(core LIBRARIES Qt6::Core HEADERS <QtCore>)
waygate_precompiled_headers(widgets LIBRARIES Qt6::Widgets HEADERS <QtWidgets>)

# waygate_embed_files(target prefix folder patterns...) makes the files readable as :<prefix>/<name>.
function(waygate_embed_files target prefix folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  string(MAKE_C_IDENTIFIER ${target}${prefix} name)
  qt_add_resources(${target} ${name} PREFIX ${prefix} BASE ${folder} FILES ${files})
endfunction()

# Gives a program its icon, version and manifest on Windows.
function(waygate_describe_program target description)
  if(WIN32)
    configure_file(${PROJECT_SOURCE_DIR}/resources/desktop/waygate.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
  endif()
endfunction()
