add_compile_options(${LAB_COLD_CODE})

# These three need only Qt Core, so that the tests of the model stay light.
lab_add_layer(host STATIC)
target_link_libraries(lab_host PUBLIC Qt6::Core)
lab_add_layer(words STATIC USES run)
target_link_libraries(lab_words PUBLIC Qt6::Core)
lab_add_layer(formats STATIC USES host words incident)
target_link_libraries(lab_formats PRIVATE yaml-cpp::yaml-cpp)
foreach(layer words formats)
    target_precompile_headers(lab_${layer} PRIVATE <QCoreApplication> <QJsonObject> <QStringList> <chrono> <map> <variant>)
endforeach()

lab_add_layer(cluster STATIC USES formats)
if(LAB_LIVE)
    target_link_libraries(lab_cluster PRIVATE RdKafka::rdkafka)
    file(GLOB unused cluster/absent.cpp)
else()
    file(GLOB unused cluster/rdkafka/*.cpp cluster/access.cpp)
endif()
set_source_files_properties(${unused} PROPERTIES HEADER_FILE_ONLY ON)
# As for lab_whatif.
foreach(layer formats cluster)
    target_compile_options(lab_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endforeach()

# The layers of the window. Their objects are gathered in one QML module, which runs moc for them all.
function(lab_add_window_layer folder)
    lab_add_layer(${folder} OBJECT ${ARGN})
    get_filename_component(name ${folder} NAME)
    if(NOT name STREQUAL kit)
        target_precompile_headers(lab_${name} REUSE_FROM lab_kit)
    endif()
    get_target_property(sources lab_${name} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.h$")
    set(headers ${headers} ${sources} PARENT_SCOPE)
    set(objects ${objects} $<TARGET_OBJECTS:lab_${name}> PARENT_SCOPE)
    set(folders ${folders} ${folder} PARENT_SCOPE)
endfunction()

lab_add_window_layer(kit USES host)
target_link_libraries(lab_kit PUBLIC Qt6::Quick Qt6::Widgets Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 GIF::GIF)
target_precompile_headers(lab_kit PRIVATE <QAbstractListModel> <QCoreApplication> <QJsonObject> <QPainter>
                          <QQuickPaintedItem> <QTimer> <chrono> <deque> <map> <span> <variant>)
lab_add_window_layer(session USES kit words)
lab_add_window_layer(notation USES session)
set(views stage exchange code timeline charts sequence inspector tables)
foreach(view IN LISTS views)
    lab_add_window_layer(views/${view} USES notation)
endforeach()
lab_add_window_layer(services/lab USES session formats)
lab_add_window_layer(services/pictures USES lab ${views})
lab_add_window_layer(services/comparison USES pictures)
set(features console course documents export present recording explain sandbox compare)
foreach(feature IN LISTS features)
    lab_add_window_layer(features/${feature} USES comparison)
endforeach()
lab_add_window_layer(features/live USES lab cluster)
lab_add_window_layer(shell USES live ${features})

file(GLOB_RECURSE screens CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(screen IN LISTS screens)
    get_filename_component(name ${screen} NAME)
    set_source_files_properties(${screen} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_library(lab_ui STATIC)
# QML is compiled to bytecode here, which shortens the start. Compiling it on to C++ would double the build.
set_target_properties(lab_ui PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
                      UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_property(TARGET lab_ui APPEND PROPERTY AUTOMOC_MACRO_NAMES LAB_VIEW)
qt_add_qml_module(lab_ui
    URI RebalanceLab
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/RebalanceLab
    DEPENDENCIES QtQuick
    SOURCES ${headers} ${objects}
    QML_FILES ${screens})
get_target_property(bytecode lab_ui SOURCES)
list(FILTER bytecode INCLUDE REGEX "_qml\\.cpp$")
set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
     ${PROJECT_SOURCE_DIR}/resources/examples/*.yaml)
qt_add_resources(lab_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.yaml)
qt_add_resources(lab_ui lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lessons})
qt_add_translation(translations ${PROJECT_SOURCE_DIR}/resources/translations/ko.ts OPTIONS -silent)
qt_add_resources(lab_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
# The generated type registration includes headers by their bare names.
target_include_directories(lab_ui PRIVATE ${folders})
target_link_libraries(lab_ui PUBLIC lab_shell)
lab_configure_target(lab_ui)

lab_add_layer(cli STATIC USES shell)
target_link_libraries(lab_cli PUBLIC lab_ui)

function(lab_add_program name)
    qt_add_executable(${name} ${ARGN} main.cpp)
    target_link_libraries(${name} PRIVATE lab_cli lab_uiplugin)
    target_compile_definitions(${name} PRIVATE LAB_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    lab_configure_target(${name})
    if(WIN32)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/resources/package/windows.rc)
        # The resource file has our own manifest.
        target_link_options(${name} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()

lab_add_program(rebalance-lab)
if(WIN32)
    # A Windows program either works in a terminal or opens without one, so there is one of each.
    lab_add_program(rebalance-lab-window WIN32)
    set_target_properties(rebalance-lab-window PROPERTIES OUTPUT_NAME "Rebalance Lab")
elseif(EMSCRIPTEN)
    # Qt is linked statically here, so the plugins and QML modules that it would load are named.
    foreach(plugin QWasmIntegrationPlugin QSvgPlugin QSvgIconPlugin qmlplugin modelsplugin qtquick2plugin
            qquicklayoutsplugin qtquicktemplates2plugin)
        target_link_libraries(rebalance-lab PRIVATE Qt6::${plugin} $<TARGET_NAME_IF_EXISTS:Qt6::${plugin}_init>)
    endforeach()
    target_link_options(rebalance-lab PRIVATE $<$<CONFIG:Release>:-Oz>)
endif()
