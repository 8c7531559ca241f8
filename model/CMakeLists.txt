# Plain C++20, with no Qt, clock, file, thread or global.

# Under the sanitizers only this code is optimised: the tests spend their time here.
add_compile_options($<$<CONFIG:Sanitize>:-O1>)

lab_add_layer(core STATIC)
lab_add_layer(run STATIC USES core)
lab_add_layer(sim STATIC USES run)
lab_add_layer(whatif STATIC USES sim)
lab_add_layer(incident STATIC USES whatif)
# GCC takes a source that is compiled with its folder for a header, and then warns of a coroutine's local types.
target_compile_options(lab_whatif PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

target_precompile_headers(lab_core PRIVATE <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <span>
                          <string> <variant> <vector>)
foreach(layer run sim whatif incident)
    target_precompile_headers(lab_${layer} REUSE_FROM lab_core)
endforeach()
