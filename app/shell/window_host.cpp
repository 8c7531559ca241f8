#include "app/shell/window_host.h"

#include "app/features/documents/document.h"
#include "app/formats/lesson/syllabus.h"
#include "app/host/browser.h"
#include "app/kit/file_picker.h"
#include "app/kit/qml_engine.h"
#include "app/kit/themed_item.h"
#include "app/shell/page_frame.h"
#include "app/shell/preferences.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QScreen>

#include <future>

namespace lab {
namespace {

constexpr auto meanwhile = QT_CONFIG(thread) ? std::launch::async : std::launch::deferred;

std::unique_ptr<QQmlComponent> windowComponent(QQmlEngine& engine, const QString& name) {
    // The first caption needs both, and another core can read them meanwhile.
    const auto reading = std::async(meanwhile, [] {
        QFontDatabase::families();
        syllabus::glossary();
    });
    prepareEngine(engine);
    auto component = std::make_unique<QQmlComponent>(
        &engine, QUrl(QStringLiteral("qrc:/qt/qml/RebalanceLab/%1.qml").arg(name)));
    if (!component->isReady())
        throw std::runtime_error("the window could not be loaded; a Qt Quick module may be missing\n" +
                                 component->errorString().toStdString());
    reading.wait();
    return component;
}

} // namespace

WindowHost::WindowHost(Lab& lab, const QString& component, QVariantMap properties) {
    create(*windowComponent(m_engine, component), lab, std::move(properties));
}

WindowHost::WindowHost(Lab& lab, const Launch& launch) {
    const auto component = windowComponent(m_engine, "Main");
    AppEvents::instance().surviveFailures();
    preferences().load();
    // After that, as the desktop's own palette tells the preferences whether it is dark.
    colorFileDialogs(theme());
    QObject::connect(&theme(), &Theme::darkChanged, [&theme = theme()] { colorFileDialogs(theme); });
    QVariantMap layout = preferences().layout();
    const QSize wanted(layout.value("width", 1600).toInt(), layout.value("height", 900).toInt());
    const QSize room = QGuiApplication::primaryScreen()->availableSize();
    const QSize size = wanted.boundedTo(room);
    // The panels were chosen for a larger screen than this projector.
    if (size != wanted)
        layout = {{"screen", layout["screen"]}, {"maximized", layout["maximized"]}};
    if (!launch.file.isEmpty() || preferences().firstLaunch())
        layout["screen"] = launch.file.isEmpty() ? "course" : "sandbox";
    // Read while the window is built. A fault shows when the course itself asks for them.
    const auto lessons = layout["screen"] == "course" ? std::async(meanwhile, [] { syllabus::lessons(); })
                                                      : std::future<void>();
    lab.playback()->setPlaying(true);
    create(*component, lab, {{"width", size.width()}, {"height", size.height()}, {"lastLayout", layout}});
    // How high the title bar will be is not known yet.
    constexpr int titleBar = 40;
    if (browser::isHost)
        fillPage(*m_window, document());
    else if (layout["maximized"].toBool() || size.height() + titleBar > room.height())
        m_window->showMaximized();
    else
        m_window->show();
    if (lessons.valid())
        lessons.wait();
    if (!launch.file.isEmpty())
        document().openPath(launch.file.startsWith("file://") ? QUrl(launch.file).toLocalFile()
                                                              : launch.file);
    document().protect(*m_window, launch.recoveryFolder);
}

void WindowHost::create(QQmlComponent& component, Lab& lab, QVariantMap properties) {
    properties["lab"] = QVariant::fromValue(&lab);
    m_window.reset(
        qobject_cast<QQuickWindow*>(component.createWithInitialProperties(properties, &m_context)));
    if (!m_window)
        throw std::runtime_error("the window could not be made\n" + component.errorString().toStdString());
    QObject::connect(&AppEvents::instance(), &AppEvents::languageChanged, m_window.get(), [this] {
        m_engine.retranslate();
        // That reaches only qsTr(). This evaluates every binding again, and so gets the words from C++ too.
        m_context.setContextObject(nullptr);
    });
}

Preferences& WindowHost::preferences() {
    return *m_engine.singletonInstance<Preferences*>(qmlTypeId("RebalanceLab", 1, 0, "Preferences"));
}

Document& WindowHost::document() const {
    return *m_window->findChild<Document*>();
}

Theme& WindowHost::theme() {
    return ThemedItem::themeOf(m_engine);
}

} // namespace lab
