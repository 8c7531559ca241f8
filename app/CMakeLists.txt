# File formats and the model's values in words. Qt Core only, so that tests of the model stay light.
file(GLOB sources CONFIGURE_DEPENDS formats/*.cpp formats/*.h)
add_library(lab_formats STATIC ${sources})
target_link_libraries(lab_formats PUBLIC lab_model Qt6::Core PRIVATE yaml-cpp)
lab_configure_target(lab_formats <QCoreApplication> <QJsonObject> <QStringList> <chrono> <map> <variant>)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(rebalance-lab main.cpp ${sources})
target_link_libraries(rebalance-lab PRIVATE lab_formats)
set_target_properties(rebalance-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
lab_configure_target(rebalance-lab)
