cmake_minimum_required(VERSION 3.22...3.31)
project(RebalanceLab VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(LAB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(LAB_MODEL_ONLY "Build only the model and its test, which need no Qt" OFF)
option(LAB_FUZZ "Add the libFuzzer programs; the fuzz preset sets this with their flags" OFF)

# Nothing here is a C++ module, and looking for them would read every file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# A folder as one unit has more sections than an object file holds by default.
if(MSVC)
    add_compile_options(/bigobj /utf-8 /Zc:preprocessor)
elseif(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

# The hot code is in model/ and in Qt. The rest is made for a short build or, on the web, a small download.
set(LAB_COLD_CODE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:$<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O1>>)

if(NOT LAB_MODEL_ONLY)
    if(EMSCRIPTEN)
        # Plugins are linked in here, which a Qt from Debian's sources does only when told.
        set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
        set(QT_SKIP_AUTO_QML_PLUGIN_INCLUSION OFF)
    endif()
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Qml Quick Svg LinguistTools)
    if(Qt6_VERSION VERSION_LESS 6.5)
        # Its moc cannot parse libstdc++'s <concepts>; the include guard keeps that out.
        list(APPEND CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    endif()
    if(EMSCRIPTEN)
        # All code must throw as the kit's does. The kits of Qt's installer do it through JavaScript.
        add_compile_options(-f$<$<BOOL:${QT_FEATURE_wasm_exceptions}>:wasm->exceptions)
        add_link_options(-f$<$<BOOL:${QT_FEATURE_wasm_exceptions}>:wasm->exceptions)
    endif()
    include(resources/package/libraries.cmake)
endif()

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

# Makes the target lab_NAME of a folder and all below it. Its sources may include only the layers that it
# USES and those that they use, which the `layers` target checks before anything is compiled.
function(lab_add_layer folder type)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "" USES)
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(lab_${name} ${type} ${sources})
    target_include_directories(lab_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    lab_configure_target(lab_${name})
    add_dependencies(lab_${name} layers)
    # A switch names every enumerator, so that a new one cannot fall into a default.
    if(LAB_WARNINGS_AS_ERRORS AND NOT MSVC)
        target_compile_options(lab_${name} PRIVATE -Wswitch-enum)
    endif()

    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set(visible ${path})
    foreach(used IN LISTS layer_USES)
        target_link_libraries(lab_${name} PUBLIC lab_${used})
        get_target_property(below lab_${used} LAB_VISIBLE)
        list(APPEND visible ${below})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(lab_${name} PROPERTIES LAB_VISIBLE "${visible}" UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_property(GLOBAL APPEND_STRING PROPERTY LAB_LAYERS "${visible}\n")

    # Each folder is compiled as one unit. Reading the headers is most of the work, for the compiler and for
    # clang-tidy, so this halves both. The price: a name in an unnamed namespace is one per folder.
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(parent ${source} DIRECTORY)
        get_filename_component(parent ${parent} NAME)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${parent})
    endforeach()
endfunction()

add_subdirectory(model)
if(NOT LAB_MODEL_ONLY)
    add_subdirectory(app)
    add_subdirectory(resources/package)
endif()

get_property(layers GLOBAL PROPERTY LAB_LAYERS)
file(CONFIGURE OUTPUT layers.txt CONTENT "${layers}")
add_custom_target(layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLAYERS=${PROJECT_BINARY_DIR}/layers.txt
                                 -P ${PROJECT_SOURCE_DIR}/tests/layers/check.cmake VERBATIM)

enable_testing()
add_subdirectory(tests/portable)
if(NOT LAB_MODEL_ONLY AND NOT EMSCRIPTEN)
    add_subdirectory(tests)
endif()
