#include "app/kit/qml_engine.h"

#include <QCoreApplication>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(RebalanceLabPlugin)

namespace lab {

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
namespace {

/// Qt reads both when it makes its first engine.
void avoidQtCrashes() {
    // Qt 6.4 leaves a short cache file on a full disk, and then crashes on it at every start. Turning the
    // cache off would also turn off the bytecode that is built in, so it gets a place where nothing can be
    // written.
    qputenv("QML_DISK_CACHE_PATH", "/dev/null");
    // Under its JIT, the garbage collector now and then finds a dead value on the stack.
    qputenv("QV4_FORCE_INTERPRETER", "1");
}
Q_COREAPP_STARTUP_FUNCTION(avoidQtCrashes)

} // namespace
#endif

void prepareEngine(QQmlEngine& engine) {
    if constexpr (QT_VERSION < QT_VERSION_CHECK(6, 5, 0))
        engine.addImportPath(":/qt/qml");
}

} // namespace lab
