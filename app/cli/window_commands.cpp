#include "app/cli/window_commands.h"

#include "app/window/window_host.h"

#include <QApplication>
#include <QPalette>
#include <QScreen>
#include <QSettings>

namespace lab::cli {
namespace {

constexpr int settingsVersion = 1;

/// The theme follows the desktop until the user picks one.
void keepTheme(Theme& theme) {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    theme.setDark(QSettings().value("theme", desktopIsDark ? "dark" : "light") == "dark");
    QObject::connect(&theme, &Theme::darkChanged, &theme, [&theme] {
        QSettings settings;
        settings.setValue("version", std::max(settingsVersion, settings.value("version").toInt()));
        settings.setValue("theme", theme.dark() ? "dark" : "light");
    });
}

} // namespace

int WindowCommands::open(const QString& path) {
    Lab lab;
    const QSize room = QGuiApplication::primaryScreen()->availableSize();
    WindowHost host(lab, "Main",
                    {{"width", std::min(1600, room.width())}, {"height", std::min(900, room.height())}});
    keepTheme(host.theme());
    if (!path.isEmpty() && !lab.openFile(path))
        printError(lab.property("error").toString() + u'\n');
    lab.playback()->setPlaying(true);
    host.window().show();
    return QApplication::exec();
}

} // namespace lab::cli
