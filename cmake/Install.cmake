# What `cmake --install` installs and `cpack` packs.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(WIN32)
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
else()
  install(FILES docs/outflank.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES tools/cli/completion.bash RENAME outflank
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
install(TARGETS outflank DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS
  PATTERN outflank.1 EXCLUDE)
if(OUTFLANK_HEADERS)
  install(DIRECTORY ${OUTFLANK_HEADERS}/licences DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
endif()

if(OUTFLANK_LIBRARY)
  set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/outflank)
  install(TARGETS outflank_library EXPORT outflank)
  install(EXPORT outflank FILE outflank-config.cmake NAMESPACE outflank:: DESTINATION ${cmake_files})
  write_basic_package_version_file(outflank-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${PROJECT_BINARY_DIR}/outflank-config-version.cmake DESTINATION ${cmake_files})

  # Relative paths, so that the tree works wherever it is unpacked.
  file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/outflank.pc.in outflank.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/outflank.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
string(TOLOWER outflank-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "The outflank authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION "It plugs into board GUIs, solves positions, reviews games and
referees engine matches. The package includes the C library and its header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
