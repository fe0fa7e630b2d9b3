# The portable zip and the installer. Both hold the libraries that scripts/windows/dependencies has built.
set(libraries ${QT6_INSTALL_PREFIX})
install(DIRECTORY ${libraries}/bin/ TYPE BIN FILES_MATCHING PATTERN *.dll REGEX "Qt6(Test|OpenGLWidgets)" EXCLUDE)
foreach(plugin platforms/qwindows renderers/openglrenderer)
  cmake_path(GET plugin PARENT_PATH kind)
  install(FILES ${libraries}/plugins/${plugin}.dll DESTINATION ${CMAKE_INSTALL_BINDIR}/plugins/${kind})
endforeach()
install(CODE "file(GLOB_RECURSE dlls \${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/*.dll)
              execute_process(COMMAND ${CMAKE_STRIP} \${dlls} COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY ${libraries}/translations TYPE BIN)
install(DIRECTORY ${libraries}/licences DESTINATION .)
# It is installed with the script of `waygate learn`.
file(COPY ${libraries}/node_modules/ DESTINATION ${PROJECT_BINARY_DIR}/share/waygate/learn/compiler)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME waygate-${PROJECT_VERSION}-win64)
set(CPACK_MODULE_PATH ${PROJECT_SOURCE_DIR}/scripts/windows)
list(PREPEND CMAKE_MODULE_PATH ${CPACK_MODULE_PATH})
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/desktop/waygate.ico)
# The component "runtime" stays out: MSVC, which builds an Unreal game, cannot link MinGW's libraries.
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
