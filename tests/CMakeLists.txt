find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

add_library(lab_test_support STATIC support/run.cpp support/run.h)
target_link_libraries(lab_test_support PUBLIC lab_formats lab_random_runs Qt6::Test)
target_compile_definitions(lab_test_support PUBLIC LAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
lab_configure_target(lab_test_support)
# The tests' own code is not hot, and builds three times as fast unoptimised.
target_compile_options(lab_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# A Qt Test program. Its sources are compiled as one, which saves reading the same headers for each.
function(lab_add_test_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${name} PRIVATE lab_test_support)
    lab_configure_target(${name})
    # GCC takes a source that is included like this for a header, which several units might share.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# The program LABEL_suites, with one test for each of these files. See support/suites.h.
function(lab_add_suites label)
    lab_add_test_program(${label}_suites ${ARGN} ${PROJECT_SOURCE_DIR}/tests/support/suites.cpp)
    foreach(file IN LISTS ARGN)
        get_filename_component(name ${file} NAME_WE)
        add_test(NAME ${name} COMMAND ${label}_suites ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT "${offscreen}")
    endforeach()
endfunction()

set(offscreen QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software QT_QPA_FONTDIR=${PROJECT_BINARY_DIR}/fonts)

foreach(folder model formats window)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    # These two have a main() of their own.
    list(FILTER files EXCLUDE REGEX "/tst_(window|documents)\\.cpp$")
    if(NOT LAB_LIVE OR NOT TARGET Qt6::Network)
        list(FILTER files EXCLUDE REGEX "/tst_live\\.cpp$")
    endif()
    lab_add_suites(${folder} ${files})
endforeach()
add_dependencies(model_tests model_suites)
target_sources(window_suites PRIVATE support/stepped_clock.cpp)

lab_add_test_program(tst_cli cli/tst_cli.cpp)
target_link_libraries(tst_cli PRIVATE Qt6::Gui)
add_test(NAME tst_cli COMMAND tst_cli)
set_tests_properties(tst_cli PROPERTIES LABELS cli)

lab_add_test_program(tst_documents window/tst_documents.cpp)
add_test(NAME tst_documents COMMAND tst_documents)
set(window_tests tst_documents)
# It runs the QML tests. One entry for each lets ctest spread them over the cores.
lab_add_test_program(tst_window window/tst_window.cpp)
target_link_libraries(tst_window PRIVATE Qt6::QuickTest)
file(GLOB cases CONFIGURE_DEPENDS window/tst_*.qml)
foreach(case IN LISTS cases)
    get_filename_component(file ${case} NAME)
    add_test(NAME ${file} COMMAND tst_window -input ${case})
    list(APPEND window_tests ${file})
endforeach()
set_tests_properties(${window_tests} PROPERTIES LABELS window ENVIRONMENT "${offscreen}")

foreach(name window_suites tst_documents tst_window)
    target_link_libraries(${name} PRIVATE lab_ui lab_uiplugin)
endforeach()
foreach(name tst_cli formats_suites)
    target_compile_definitions(${name} PRIVATE LAB_PROGRAM="$<TARGET_FILE:rebalance-lab>")
endforeach()
foreach(name tst_cli formats_suites window_suites)
    add_dependencies(${name} rebalance-lab)
endforeach()

foreach(language en ko)
    add_test(NAME course_${language} COMMAND rebalance-lab check --lang ${language})
    set_tests_properties(course_${language} PROPERTIES LABELS course)
endforeach()

add_executable(bench bench/bench.cpp)
target_link_libraries(bench PRIVATE lab_ui lab_uiplugin)
lab_configure_target(bench)

add_subdirectory(conformance)
add_subdirectory(fuzz)
add_subdirectory(layers)
