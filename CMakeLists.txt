cmake_minimum_required(VERSION 3.22)
project(RebalanceLab VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(LAB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(LAB_FUZZ "Add the libFuzzer programs; the fuzz preset sets this with their flags" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets PrintSupport Qml Quick Svg LinguistTools Test QuickTest)
find_package(QCustomPlotQt6 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(GIF 5 REQUIRED)

# Qt 6.4's moc cannot parse libstdc++'s <concepts>; its include guard keeps it out.
list(APPEND CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Sets our warnings on a target. Any further arguments are headers to precompile.
function(lab_configure_target target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                               $<$<BOOL:${LAB_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    if(ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Compiles the sources of each folder as one unit. Reading the headers is most of the work, for the compiler
# and for clang-tidy, so this halves both. The price: a name in an unnamed namespace is one per folder.
function(lab_unite_by_folder target)
    set(sources ${ARGN})
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        get_filename_component(folder ${path} DIRECTORY)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(model)
add_subdirectory(app)
add_subdirectory(resources/desktop)

enable_testing()
add_subdirectory(tests)
