# The hot code is in model/ and in Qt. This builds a third faster so.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

# File formats and the model's values in words. Qt Core only, so that tests of the model stay light.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS formats/*.cpp formats/*.h)
add_library(lab_formats STATIC ${sources})
lab_unite_by_folder(lab_formats ${sources})
target_link_libraries(lab_formats PUBLIC lab_model Qt6::Core PRIVATE yaml-cpp)
lab_configure_target(lab_formats <QCoreApplication> <QJsonObject> <QStringList> <chrono> <map> <variant>)

# The QML module RebalanceLab: the views in qml/ with the view models and painted items behind them.
set(folders session stage panels charts sequence window inspector console whatif documents course export present)
list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
file(GLOB_RECURSE views CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(view IN LISTS views)
    get_filename_component(name ${view} NAME)
    set_source_files_properties(${view} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_library(lab_ui STATIC)
set_target_properties(lab_ui PROPERTIES AUTOMOC ON)
qt_add_qml_module(lab_ui
    URI RebalanceLab
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/RebalanceLab
    DEPENDENCIES QtQuick
    # Compiling the QML ahead of time would double the build.
    NO_CACHEGEN
    SOURCES ${sources}
    QML_FILES ${views})
lab_unite_by_folder(lab_ui ${sources})
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
     ${PROJECT_SOURCE_DIR}/resources/examples/*.yaml)
qt_add_resources(lab_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.yaml)
qt_add_resources(lab_ui lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lessons})
qt_add_translation(translations ${PROJECT_SOURCE_DIR}/resources/translations/ko.ts OPTIONS -silent)
qt_add_resources(lab_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
# The generated type registration includes headers by their bare names.
target_include_directories(lab_ui PRIVATE ${folders})
target_link_libraries(lab_ui PUBLIC lab_formats Qt6::Quick Qt6::Widgets
                      PRIVATE Qt6::Concurrent Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 GIF::GIF)
lab_configure_target(lab_ui <QAbstractListModel> <QCoreApplication> <QPainter> <QQuickPaintedItem> <QTimer>
                     ${PROJECT_SOURCE_DIR}/model/history/history.h)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(rebalance-lab main.cpp ${sources})
lab_unite_by_folder(rebalance-lab ${sources})
target_link_libraries(rebalance-lab PRIVATE lab_ui lab_uiplugin)
target_compile_definitions(rebalance-lab PRIVATE LAB_VERSION="${PROJECT_VERSION}")
set_target_properties(rebalance-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
lab_configure_target(rebalance-lab)
