# What is installed, and the Debian package of it.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/rebalance-lab)

install(TARGETS rebalance-lab)
install(FILES rebalance-lab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../icons/app.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME rebalance-lab.svg)
set(page ${CMAKE_CURRENT_BINARY_DIR}/rebalance-lab.1)
configure_file(rebalance-lab.1.in ${page} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
# Laid out as in the source, so that the manual's links and example commands hold.
install(FILES copyright ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/lessons TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME rebalance-lab)
set(CPACK_PACKAGE_CONTACT "Rebalance Lab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop lab for Kafka consumer groups")
set(CPACK_PACKAGE_DESCRIPTION "A simulation of Kafka's group coordinator and Java consumer, in which a
rebalance can be watched, broken, rewound and compared. It needs no broker.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the program runs, and so is hidden from dpkg-shlibdeps. The plugins for X11, for drawing
# without a display and for SVG come with libqt6gui6 and libqt6svg6.
set(loaded
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window
    qt6-qpa-plugins qt6-translations-l10n fonts-inter fonts-jetbrains-mono fonts-nanum hicolor-icon-theme)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
