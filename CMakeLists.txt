cmake_minimum_required(VERSION 3.22)
project(RebalanceLab VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
option(LAB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Qml Quick Svg Test QuickTest)
find_package(QCustomPlotQt6 REQUIRED)
find_package(yaml-cpp REQUIRED)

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

add_subdirectory(model)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
