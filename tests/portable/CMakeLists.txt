# What must come out the same on every platform. The first two targets need no Qt.
add_library(lab_random_runs STATIC checker.cpp random_scenario.cpp)
target_link_libraries(lab_random_runs PUBLIC lab_whatif)
lab_configure_target(lab_random_runs)
# The checker runs after every event of thousands of runs.
target_compile_options(lab_random_runs PRIVATE $<$<CONFIG:Sanitize>:-O1>)

function(lab_expect_output name)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    lab_configure_target(${name})
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:${name}>"
             -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/${name}.txt -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
    set_tests_properties(${name} PROPERTIES LABELS "portable;model")
    add_dependencies(model_tests ${name})
endfunction()

# All that the tests with the label `model` need.
add_custom_target(model_tests)

lab_expect_output(same_runs lab_random_runs)
if(NOT LAB_MODEL_ONLY)
    lab_expect_output(same_reports lab_formats)
    target_compile_definitions(same_reports PRIVATE LAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(EMSCRIPTEN)
        # Node.js runs it, on the real files.
        target_link_options(same_reports PRIVATE -sNODERAWFS -sEXIT_RUNTIME -lembind)
    endif()
endif()
if(EMSCRIPTEN)
    target_link_options(same_runs PRIVATE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=5MB)
endif()
