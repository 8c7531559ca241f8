add_library(lab_test_support STATIC support/run.cpp support/run.h)
target_link_libraries(lab_test_support PUBLIC lab_formats Qt6::Test)
target_compile_definitions(lab_test_support PUBLIC LAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
lab_configure_target(lab_test_support <QTest> <QJsonArray> <QJsonObject> <chrono> <map> <variant>)
# The tests' own code is not hot, and builds three times as fast unoptimised.
target_compile_options(lab_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# One Qt Test program from the file PATH.cpp and any further sources, labelled by its folder.
function(lab_add_test path)
    get_filename_component(name ${path} NAME)
    get_filename_component(label ${path} DIRECTORY)
    add_executable(${name} ${path}.cpp ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE lab_test_support)
    lab_configure_target(${name})
    target_precompile_headers(${name} REUSE_FROM lab_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label})
endfunction()

lab_add_test(model/tst_protocol)
lab_add_test(model/tst_records)
lab_add_test(model/tst_sweep model/random_scenario.cpp)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/conformance/CMakeLists.txt)
    add_subdirectory(conformance)
endif()
