# Plants wrong includes in a tree of its own, given as pairs of a header and what it includes.
function(lab_expect_refusal name message)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set(pairs ${ARGN})
    while(pairs)
        list(POP_FRONT pairs header included)
        file(CONFIGURE OUTPUT ${root}/${header} CONTENT "#include \"${included}\"\n")
    endwhile()
    add_test(NAME layers_${name} COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DLAYERS=${PROJECT_BINARY_DIR}/layers.txt
                                         -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
    string(REPLACE " " "[ \n]+" message "CMake Error.*${message}")
    set_tests_properties(layers_${name} PROPERTIES LABELS layers PASS_REGULAR_EXPRESSION ${message})
endfunction()

lab_expect_refusal(view_of_world "includes model/sim/world/world.h" app/views/stage/a.h model/sim/world/world.h)
lab_expect_refusal(view_of_view "includes app/views/charts/b.h" app/views/stage/a.h app/views/charts/b.h)
lab_expect_refusal(feature_of_feature "includes app/features/export/b.h" app/features/course/a.h app/features/export/b.h)
lab_expect_refusal(way_round "includes model/run/../sim/b.h" model/run/a.h model/run/../sim/b.h)
lab_expect_refusal(cycle "in a cycle: model/sim/x, model/sim/y" model/sim/x/a.h model/sim/y/b.h model/sim/y/b.h model/sim/x/a.h)
