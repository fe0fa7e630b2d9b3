# What `cmake --install` adds beside the programs and the library, and the packages that CPack makes of it all.
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/waygate)
install(DIRECTORY samples DESTINATION ${CMAKE_INSTALL_DATADIR}/waygate PATTERN found EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_PACKAGE_NAME waygate)
set(CPACK_STRIP_FILES ON)
if(MINGW)
  include(${CMAKE_CURRENT_LIST_DIR}/WindowsPackages.cmake)
elseif(NOT WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/DebianPackage.cmake)
endif()
include(CPack)
