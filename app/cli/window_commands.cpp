#include "app/cli/window_commands.h"

#include "app/formats/wording.h"
#include "app/window/window_host.h"

#include <QApplication>
#include <QFileInfo>
#include <QPalette>
#include <QRegularExpression>
#include <QSaveFile>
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

ExitCode WindowCommands::exportPicture(const QStringList& words) {
    const Arguments arguments(words, tr("Draws one moment of a scenario."),
                              {{{"o", "output"}, tr("The PNG file to write."), "OUT"},
                               {"at", tr("At this time instead of the scenario's duration."), "T"},
                               {"from", tr("Where the lag view begins; by default at 0."), "T"},
                               {"view", tr("window, stage or lag."), "V"},
                               {"size", tr("In pixels; by default 1600x900."), "WxH"},
                               {"theme", tr("light or dark."), "THEME"},
                               {"lang", tr("en."), "LANG"}});
    const QString output = arguments.required("output");
    if (QFileInfo(output).suffix().toLower() != "png")
        arguments.refuse(tr("cannot write '%1': this version exports .png only").arg(output));
    const QString view = arguments.choice("view", {"window", "stage", "lag"});
    const bool dark = arguments.choice("theme", {"light", "dark"}) == "dark";
    std::ignore = arguments.choice("lang", {"en"});
    const auto given = QRegularExpression("^(\\d{1,5})[xX×](\\d{1,5})$")
                           .match(arguments.has("size") ? arguments.value("size") : "1600x900");
    const QSize size(given.captured(1).toInt(), given.captured(2).toInt());
    if (size.boundedTo({8192, 8192}).expandedTo({320, 180}) != size)
        arguments.refuse(
            tr("--size must be WxH, from 320x180 to 8192x8192, not '%1'").arg(arguments.value("size")));
    Scenario scenario = arguments.scenario();
    const Time at = arguments.time("at", scenario.duration);
    const Time from = arguments.time("from", 0s);
    if (from > at)
        arguments.refuse(tr("--from lies after --at"));

    Lab lab;
    if (scenario.title.empty())
        scenario.title = QFileInfo(arguments.file()).fileName().toStdString();
    lab.session()->load(std::move(scenario));
    lab.session()->history().seek(Moment::endOf(at));
    lab.session()->tellLatest(Weight::Detail);
    // A picture too small for the layout is drawn larger, and scaled down.
    const QSize smallest = view == "lag" ? size : QSize(1024, view == "stage" ? 400 : 600);
    const QSize drawn = size.expandedTo(size.scaled(smallest, Qt::KeepAspectRatioByExpanding));
    WindowHost host(lab, "ExportWindow",
                    {{"width", drawn.width()},
                     {"height", drawn.height()},
                     {"view", view},
                     {"dark", dark},
                     {"from", std::chrono::duration<double>(from).count()}});
    host.window().show();
    // The first frame settles the layouts, which the second then shows.
    std::ignore = host.window().grabWindow();
    QCoreApplication::processEvents();

    const QImage picture =
        host.window().grabWindow().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QSaveFile file(output);
    if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "png") || !file.commit())
        arguments.refuse(tr("cannot write '%1': %2").arg(output, file.errorString()));
    return Success;
}

} // namespace lab::cli
