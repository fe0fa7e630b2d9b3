# The package that find_package(Waygate) finds. Included from runtime/, with its game_targets.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Waygate)

install(TARGETS waygate_runtime ${game_targets} EXPORT Waygate
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/waygate COMPONENT runtime)
install(EXPORT Waygate NAMESPACE Waygate:: FILE WaygateTargets.cmake DESTINATION ${package_dir} COMPONENT runtime)

# Only what <waygate/runtime.h> reaches is installed, so that everything else is free to change.
set(unread ${CMAKE_CURRENT_SOURCE_DIR}/include/waygate/runtime.h)
set(installed "")
while(unread)
  list(POP_FRONT unread header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(STRINGS ${header} includes REGEX "^#include \"")
  list(TRANSFORM includes REPLACE "^#include \"(.+)\".*" "\\1")
  foreach(name IN LISTS includes)
    if(NOT name IN_LIST installed)
      list(APPEND installed ${name})
      list(APPEND unread ${Waygate_SOURCE_DIR}/${name})
      cmake_path(GET name PARENT_PATH folder)
      install(FILES ${Waygate_SOURCE_DIR}/${name} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/waygate/${folder}
              COMPONENT runtime)
    endif()
  endforeach()
endwhile()
install(DIRECTORY include/ TYPE INCLUDE COMPONENT runtime)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/package/WaygateConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(yaml-cpp)
include(${CMAKE_CURRENT_LIST_DIR}/WaygateTargets.cmake)
]])
write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/WaygateConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_dir} COMPONENT runtime)
