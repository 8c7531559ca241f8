add_library(lab_conformance STATIC account.h comparer.cpp comparer.h observer.cpp observer.h recording.cpp recording.h)
target_link_libraries(lab_conformance PUBLIC lab_test_support yaml-cpp)
# Qt Test defines macros by folder, so the precompiled header of the other tests does not fit here.
lab_configure_target(lab_conformance <QTest> <yaml-cpp/yaml.h> <chrono> <map> <variant>)

foreach(name tst_comparer tst_configs tst_replay tst_server_vectors tst_tools tst_vectors)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE lab_conformance)
    lab_configure_target(${name})
    # The shared header is precompiled without Qt Gui's definitions.
    if(NOT name STREQUAL tst_tools)
        target_precompile_headers(${name} REUSE_FROM lab_conformance)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS conformance)
endforeach()
target_link_libraries(tst_tools PRIVATE lab_ui lab_uiplugin)

add_executable(generate generate.cpp)
target_link_libraries(generate PRIVATE lab_conformance)
lab_configure_target(generate)
target_precompile_headers(generate REUSE_FROM lab_conformance)
