# The small libraries and the fonts: the system's if it has them, or else from pinned archives.

# Sets `source` to a folder with NAME unpacked in it. That is the folder or the archive that the user gives as
# LAB_NAME_SOURCE, or else a download from the first of the addresses that has it.
function(lab_source_at name sha256)
    set(LAB_${name}_SOURCE "" CACHE PATH "An archive or a folder to take ${name} from")
    set(given "${LAB_${name}_SOURCE}")
    if(IS_DIRECTORY "${given}")
        set(source ${given} PARENT_SCOPE)
        return()
    endif()
    if(given)
        file(SHA256 ${given} sha256)
    endif()
    string(SUBSTRING ${sha256} 0 8 version)
    set(folder ${PROJECT_BINARY_DIR}/sources/${name}-${version})
    if(NOT EXISTS ${folder}.done)
        foreach(url IN LISTS ARGN)
            if(NOT given)
                message(STATUS "Downloading ${url}")
                file(DOWNLOAD ${url} ${folder}.archive TLS_VERIFY ON INACTIVITY_TIMEOUT 60 STATUS status)
                file(SHA256 ${folder}.archive found)
                if(found STREQUAL sha256)
                    set(given ${folder}.archive)
                endif()
            endif()
        endforeach()
        if(NOT given)
            message(FATAL_ERROR "${ARGV2} could not be downloaded, or is not the pinned file (${status}). "
                                "Fetch it yourself, and pass -DLAB_${name}_SOURCE=PATH.")
        endif()
        file(ARCHIVE_EXTRACT INPUT ${given} DESTINATION ${folder})
        # A Debian package is an archive in an archive.
        if(EXISTS ${folder}/data.tar.xz)
            file(ARCHIVE_EXTRACT INPUT ${folder}/data.tar.xz DESTINATION ${folder})
        endif()
        file(TOUCH ${folder}.done)
    endif()
    set(source ${folder} PARENT_SCOPE)
endfunction()

# The same for a file of Debian's, whose snapshots keep it, by its SHA-1, for good.
macro(lab_source name file sha1 sha256)
    lab_source_at(${name} ${sha256} https://deb.debian.org/debian/pool/main/${file} https://snapshot.debian.org/file/${sha1})
endmacro()

# Sets `found` to the first file of that name under a folder, and `beside` to the folder that holds it.
function(lab_find_in folder name)
    file(GLOB_RECURSE files ${folder}/${name})
    if(NOT files)
        message(FATAL_ERROR "There is no ${name} in ${folder}.")
    endif()
    list(GET files 0 first)
    get_filename_component(parent ${first} DIRECTORY)
    set(found ${first} PARENT_SCOPE)
    set(beside ${parent} PARENT_SCOPE)
endfunction()

# Built apart from our own code, without our warnings. The packages carry its licence.
function(lab_add_library name headers licence)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${headers})
    target_compile_options(${name} PRIVATE -w ${LAB_COLD_CODE})
    configure_file(${licence} ${PROJECT_BINARY_DIR}/licenses/${name}.txt COPYONLY)
endfunction()

# Only one that lies beside Qt can have been built with this Qt.
if(NOT LAB_QCUSTOMPLOT_SOURCE)
    find_package(QCustomPlotQt6 QUIET NO_DEFAULT_PATH PATHS ${QT6_INSTALL_PREFIX} ${Qt6_DIR}/..)
endif()
if(NOT QCustomPlotQt6_FOUND)
    lab_source(QCUSTOMPLOT q/qcustomplot/qcustomplot_2.1.1+dfsg1.orig.tar.xz
               5d396fcd519ac578fdc1cf5a6c90972788e3cb78 7d8ec48b42900cb4a1ceb33cf77d7ff714b65e1342f89338c1a5aa7ac91759aa)
    lab_find_in(${source} qcustomplot.cpp)
    lab_add_library(qcustomplot ${beside} ${beside}/GPL.txt ${found} ${beside}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17)
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
endif()

if(NOT LAB_YAML_CPP_SOURCE)
    find_package(yaml-cpp QUIET)
endif()
if(NOT yaml-cpp_FOUND)
    lab_source(YAML_CPP y/yaml-cpp/yaml-cpp_0.8.0+dfsg.orig.tar.xz
               e4da75662fe3e9e184fd76bde81d5949dcfd8e86 32c85a5f36633a9005b20261b35fccb0d8ec69e9ef16c67de7d5d007944e3709)
    lab_find_in(${source} scanner.cpp)
    file(GLOB files ${beside}/*.cpp)
    lab_add_library(yaml-cpp ${beside}/../include ${beside}/../LICENSE ${files})
    target_compile_definitions(yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE)
    # It forgets to include the first, which newer compilers notice.
    target_precompile_headers(yaml-cpp PRIVATE <cstdint> <map> <memory> <sstream> <vector>)
endif()
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

if(NOT LAB_GIFLIB_SOURCE)
    find_package(GIF 5 QUIET)
endif()
if(NOT GIF_FOUND)
    lab_source(GIFLIB g/giflib/giflib_5.2.2.orig.tar.gz
               608ba98d2dd8d03dfa7476f434d57de50a33e10b be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb)
    lab_find_in(${source} egif_lib.c)
    set(files dgif_lib.c egif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c)
    list(TRANSFORM files PREPEND ${beside}/)
    lab_add_library(giflib ${beside} ${beside}/COPYING ${files})
    add_library(GIF::GIF ALIAS giflib)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/rdkafka.cmake)

# Puts these files of a Debian font package into the build's folder `fonts`, where the program finds them.
function(lab_add_font name package file sha1 sha256)
    if(LAB_${name}_SOURCE OR NOT EXISTS /usr/share/doc/${package}/copyright)
        lab_source(${name} f/${package}/${file} ${sha1} ${sha256})
    else()
        set(source "")
    endif()
    foreach(font IN LISTS ARGN)
        lab_find_in(${source}/usr/share/fonts ${font})
        configure_file(${found} ${PROJECT_BINARY_DIR}/fonts/${font} COPYONLY)
    endforeach()
    configure_file(${source}/usr/share/doc/${package}/copyright ${PROJECT_BINARY_DIR}/licenses/${package}.txt COPYONLY)
endfunction()

lab_add_font(INTER fonts-inter fonts-inter_4.1+ds-1_all.deb
             9c0abeda2a49146a5f699bde06f8b9493fb6622a a4dbb3dc2f8b012a881cd2be5b39e14b779a69dc9c1688eb15a8ea13f33fcb96
             Inter-Regular.otf Inter-Italic.otf Inter-Medium.otf Inter-SemiBold.otf Inter-Bold.otf)
lab_add_font(JETBRAINS_MONO fonts-jetbrains-mono fonts-jetbrains-mono_2.304+ds-5_all.deb
             dbc55e43eca60e3878b666d0fc877fc5f0d31f10 a3b42e1de29a93d8e78ae14ea6898a4534af5838ce946234ec3d8c7ab8ac271d
             JetBrainsMono-Regular.ttf JetBrainsMono-Medium.ttf JetBrainsMono-SemiBold.ttf JetBrainsMono-Bold.ttf)
lab_add_font(NANUM fonts-nanum fonts-nanum_20200506-1_all.deb
             409d53e6f97f4ecf71ca06623c6566ed8c8789a7 5e86c346e6485b694e1f0ebd27132892fcf014d1b975de4fd21d1654ddf37043
             NanumBarunGothic.ttf NanumBarunGothicBold.ttf)
