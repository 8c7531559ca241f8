#include "app/window/window_host.h"

#include "app/window/themed_item.h"

#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(RebalanceLabPlugin)

namespace lab {

void WindowHost::prepare(QQmlEngine& engine) {
    // Qt 6.5 searches here by itself.
    engine.addImportPath(":/qt/qml");
}

WindowHost::WindowHost(Lab& lab, const QString& component, QVariantMap properties) {
    prepare(m_engine);
    properties["lab"] = QVariant::fromValue(&lab);
    m_engine.setInitialProperties(properties);
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/RebalanceLab/%1.qml").arg(component)));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (!m_window)
        throw std::runtime_error("the window could not be loaded; a Qt Quick module may be missing");
}

Theme& WindowHost::theme() {
    return ThemedItem::themeOf(m_engine);
}

} // namespace lab
