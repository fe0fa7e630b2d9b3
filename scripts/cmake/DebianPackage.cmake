# The .deb, and what only a Linux desktop uses.
install(FILES resources/desktop/waygate.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/theme/waygate.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(page IN ITEMS waygate waygate-editor)
  install(FILES ${PROJECT_BINARY_DIR}/waygate.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${page}.1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Waygate maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Designers author teleport nodes and reborn areas, QA reads client logs,
and engineers step through sessions or link the runtime into a game.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them. Logs are Chinese whatever the window's language.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-dejavu-core, qt6-translations-l10n, nodejs, node-typescript")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libyaml-cpp-dev)
