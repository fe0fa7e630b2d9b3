# The package that find_package(Waygate) finds. Included from runtime/, with its game_folders and game_targets.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Waygate)

install(TARGETS waygate_runtime ${game_targets} EXPORT Waygate
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/waygate COMPONENT runtime)
install(EXPORT Waygate NAMESPACE Waygate:: FILE WaygateTargets.cmake DESTINATION ${package_dir} COMPONENT runtime)

# The parts behind the facade are free to change, so their headers stay at home.
set(public_folders ${game_folders})
list(REMOVE_ITEM public_folders character masks teleport reborn)
install(DIRECTORY ${public_folders} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/waygate/runtime COMPONENT runtime
        FILES_MATCHING PATTERN *.h PATTERN *.def)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT runtime)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/package/WaygateConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(yaml-cpp)
include(${CMAKE_CURRENT_LIST_DIR}/WaygateTargets.cmake)
]])
write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/WaygateConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_dir} COMPONENT runtime)
