add_library(lab_test_support STATIC support/run.cpp support/run.h model/random_scenario.cpp)
target_link_libraries(lab_test_support PUBLIC lab_formats Qt6::Test)
target_compile_definitions(lab_test_support PUBLIC LAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
lab_configure_target(lab_test_support <QTest> <QJsonArray> <QJsonObject> <chrono> <map> <variant>)
# The tests' own code is not hot, and builds three times as fast unoptimised.
target_compile_options(lab_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# One Qt Test program from the file PATH.cpp, labelled by its folder.
function(lab_add_test path)
    get_filename_component(name ${path} NAME)
    get_filename_component(label ${path} DIRECTORY)
    add_executable(${name} ${path}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE lab_test_support)
    lab_configure_target(${name})
    # The shared header is precompiled without Qt Gui's definitions.
    if(NOT label MATCHES "^(cli|window)$")
        target_precompile_headers(${name} REUSE_FROM lab_test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label})
endfunction()

foreach(folder model formats cli window)
    file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/tst_*.cpp)
    foreach(program IN LISTS programs)
        get_filename_component(name ${program} NAME_WE)
        lab_add_test(${folder}/${name})
        if(folder STREQUAL window)
            target_link_libraries(${name} PRIVATE lab_ui lab_uiplugin)
            set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software")
        endif()
    endforeach()
endforeach()

# Its checker is the exception: it runs after every event of thousands of runs.
set_source_files_properties(model/tst_sweep.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)
target_link_libraries(tst_cli PRIVATE Qt6::Gui)
target_compile_definitions(tst_cli PRIVATE LAB_PROGRAM="$<TARGET_FILE:rebalance-lab>")
add_dependencies(tst_cli rebalance-lab)
target_compile_definitions(tst_whatif PRIVATE LAB_PROGRAM="$<TARGET_FILE:rebalance-lab>")
add_dependencies(tst_whatif rebalance-lab)
add_dependencies(tst_export rebalance-lab)
target_link_libraries(tst_export PRIVATE Qt6::Svg)
target_link_libraries(tst_window PRIVATE Qt6::QuickTest)

foreach(language en ko)
    add_test(NAME course_${language} COMMAND rebalance-lab check --lang ${language})
    set_tests_properties(course_${language} PROPERTIES LABELS course)
endforeach()

add_executable(bench bench/bench.cpp)
target_link_libraries(bench PRIVATE lab_ui lab_uiplugin)
lab_configure_target(bench)

add_subdirectory(conformance)
add_subdirectory(fuzz)
