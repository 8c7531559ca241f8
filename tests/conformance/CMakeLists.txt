add_library(lab_conformance STATIC account.h comparer.cpp comparer.h observer.cpp observer.h recording.cpp recording.h)
target_link_libraries(lab_conformance PUBLIC lab_test_support yaml-cpp::yaml-cpp)
set_target_properties(lab_conformance PROPERTIES UNITY_BUILD ON)
lab_configure_target(lab_conformance)

lab_add_suites(conformance tst_comparer.cpp tst_configs.cpp tst_recordings.cpp tst_server_vectors.cpp tst_vectors.cpp)
target_link_libraries(conformance_suites PRIVATE lab_conformance)

# The first also runs under the sanitizers, and the second needs the window's libraries.
foreach(name tst_replay tst_tools)
    lab_add_test_program(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE lab_conformance)
    add_test(NAME ${name} COMMAND ${name})
endforeach()
set_tests_properties(tst_replay PROPERTIES LABELS "conformance;model")
set_tests_properties(tst_tools PROPERTIES LABELS conformance)
add_dependencies(model_tests tst_replay)
target_link_libraries(tst_tools PRIVATE lab_ui lab_uiplugin)

add_executable(generate generate.cpp)
target_link_libraries(generate PRIVATE lab_conformance)
lab_configure_target(generate)
