# The Debian package. It takes Qt and the fonts from the system.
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
# What is loaded while the program runs, and so is hidden from dpkg-shlibdeps. The plugins for X11 and for
# drawing without a display come with libqt6gui6.
set(loaded
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window
    qt6-qpa-plugins qt6-translations-l10n fonts-inter fonts-jetbrains-mono fonts-nanum hicolor-icon-theme)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
include(CPack)
