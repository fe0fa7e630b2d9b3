# What a game links, as Waygate::runtime. It needs only the standard library and yaml-cpp.

if(WAYGATE_SANITIZERS MATCHES undefined)
  # A game's ports may have no RTTI, which this check would take for a fault.
  add_compile_options(-fno-sanitize=vptr)
endif()

set(game_folders base config fields events json tasks ports character masks teleport reborn travel client link yaml)
foreach(folder IN LISTS game_folders)
  add_subdirectory(${folder})
endforeach()
list(TRANSFORM game_folders PREPEND waygate_ OUTPUT_VARIABLE game_targets)

add_library(waygate_runtime INTERFACE)
add_library(Waygate::runtime ALIAS waygate_runtime)
set_target_properties(waygate_runtime PROPERTIES EXPORT_NAME runtime)
target_link_libraries(waygate_runtime INTERFACE ${game_targets})
target_include_directories(waygate_runtime INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/waygate>)
include(../scripts/cmake/InstallRuntime.cmake)
