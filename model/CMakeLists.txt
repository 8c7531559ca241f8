# The simulation: plain C++20, with no Qt, clock, file or global.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(lab_model STATIC ${sources})
target_include_directories(lab_model PUBLIC ${PROJECT_SOURCE_DIR})
lab_configure_target(lab_model <algorithm> <chrono> <map> <memory> <optional> <span> <string> <variant> <vector>)
lab_unite_by_folder(lab_model ${sources})
