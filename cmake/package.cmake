# What `cmake --install` copies, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/ramka.1)
set(completion ${PROJECT_BINARY_DIR}/ramka.bash)
add_custom_command(OUTPUT ${man_page}.gz ${completion} DEPENDS ramka
                   COMMAND ramka manual man > ${man_page}
                   COMMAND gzip -9nf ${man_page}
                   COMMAND ramka manual bash > ${completion})
add_custom_target(manual ALL DEPENDS ${man_page}.gz ${completion})

install(TARGETS ramka)
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ramka)
install(DIRECTORY grammar/rules polish/rules polish/model DESTINATION ${CMAKE_INSTALL_DATADIR}/ramka)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples deploy TYPE DOC USE_SOURCE_PERMISSIONS)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The ramka project")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "ramka finds the sets of complements that each verb takes, with counts and
example sentences, on one machine or on a cluster.")
include(CPack)
