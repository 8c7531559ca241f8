#include "app/cli/commands.h"
#include "app/formats/link/link.h"
#include "app/host/browser.h"
#include "app/host/windows_console.h"
#include "app/shell/window_host.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QQuickWindow>
#include <QStandardPaths>

using namespace lab::cli;

namespace {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#else
constexpr bool onWindows = false;
#endif
/// With FreeType, text takes the same room as on Linux. The offscreen platform would not find Windows' fonts.
constexpr const char* windowsPlatform = "windows:fontengine=freetype";

struct Desktop {
    Desktop(int count, char** argv)
        : argc(count), application(argc, argv),
          host(lab,
               lab::WindowHost::Launch{QCoreApplication::arguments().value(1),
                                       QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                           "/rebalance-lab/recovery"}) {
        QApplication::setWindowIcon(QIcon(":/icons/app.svg"));
        if (const QString error = lab.property("error").toString(); !error.isEmpty())
            printError(error + u'\n');
    }

    int argc;
    QApplication application;
    lab::Lab lab;
    lab::WindowHost host;
};

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    static int runOrHelp(int& argc, char** argv) {
        try {
            return run(argc, argv);
        } catch (const Exit& exit) {
            if (exit.code != Success)
                throw;
            return Success;
        }
    }

private:
    static int run(int& argc, char** argv) {
        const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
        const std::map<QString, ExitCode (*)(const QStringList&)> commands{
            {"run", Commands::run},
            {"describe", Commands::describe},
            {"import", Commands::importGroup},
            {"explain", Commands::explain},
            {"lessons", Commands::lessons},
            {"check", Commands::check},
            {"grade", Commands::grade},
            {"compare", Commands::compare},
            {"sweep", Commands::sweep},
            {"find", Commands::find},
            {"export", Commands::exportView},
            {"events", Commands::events},
            {"link", Commands::link},
        };
        if (commands.contains(first) && !draws(first, {argv, argv + argc})) {
            const QCoreApplication application(argc, argv);
            return commands.at(first)(words());
        }
        if (first == "-h" || first == "--help" || first == "--version") {
            print(first == "--version" ? "rebalance-lab " LAB_VERSION "\n" : usage());
            return Success;
        }
        if (draws(first, {argv, argv + argc})) {
            // A picture needs no display, and comes out the same on every machine.
            qputenv("QT_QPA_PLATFORM", onWindows ? windowsPlatform : "offscreen");
            qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
            qunsetenv("QT_SCALE_FACTOR");
            QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
            const QApplication application(argc, argv);
            return commands.at(first)(words());
        }
        refuseUnlessAFile(first, argc);
        if (onWindows && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
            qputenv("QT_QPA_PLATFORM", windowsPlatform);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        // On macOS, Qt would move the menus out of the window, without their keys.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
#endif
        // Flat shapes need no GPU, and a classroom machine may have none. QT_QUICK_BACKEND=rhi overrides it.
        if (qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")) {
            QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
            // At a fractional scale that backend leaves seams in rounded corners.
            QGuiApplication::setHighDpiScaleFactorRoundingPolicy(
                Qt::HighDpiScaleFactorRoundingPolicy::RoundPreferFloor);
        }
        // In a browser, main() returns and the window lives on. Qt's exec() would throw its way out instead.
        static std::optional<Desktop> desktop;
        desktop.emplace(argc, argv);
        if (lab::browser::isHost)
            return Success;
        const int code = QApplication::exec();
        desktop.reset();
        return code;
    }

    static QStringList words() {
        return QCoreApplication::arguments().mid(1);
    }

    /// Only these commands need fonts, and so Qt Gui.
    static bool draws(const QString& command, const QByteArrayList& arguments) {
        const auto namesAPicture = [](const QByteArray& word) {
            return word.startsWith("--o") || word.startsWith("-o") || word.startsWith("--page");
        };
        return command == "export" || ((command == "compare" || command == "sweep") &&
                                       std::ranges::any_of(arguments, namesAPicture));
    }

    static QString usage() {
        return tr(
            "Usage: rebalance-lab [FILE|LINK]      open the window\n"
            "       rebalance-lab run FILE         run a scenario and report on it\n"
            "       rebalance-lab describe FILE    print what kafka-consumer-groups would\n"
            "       rebalance-lab export FILE      draw a moment, a diagram or a chart\n"
            "       rebalance-lab import FILE...   make a scenario from a real group's output and config\n"
            "       rebalance-lab explain FILE...  say what happened to a real group, from its logs\n"
            "       rebalance-lab compare A B...   score scenarios side by side\n"
            "       rebalance-lab sweep FILE       score a scenario at several values of one setting\n"
            "       rebalance-lab find FILE        look for settings that stay within limits\n"
            "       rebalance-lab lessons          list the course\n"
            "       rebalance-lab check [LESSON]   play lessons through and check their claims\n"
            "       rebalance-lab grade FOLDER     mark the homework that a class has handed in\n"
            "       rebalance-lab link FILE        print a link to a scenario or a lesson\n"
            "       rebalance-lab events           list the events that a lesson can name\n"
            "Each command takes --help.\n");
    }

    static void refuseUnlessAFile(const QString& first, int argc) {
        const bool looksLikeAFile =
            QFileInfo::exists(first) || first.contains(u'.') || lab::Link::isOne(first);
        if (argc > 2 || (argc == 2 && !looksLikeAFile))
            throw Exit{BadInput, tr("rebalance-lab: unknown command '%1'\n%2").arg(first, usage().trimmed())};
#ifdef Q_OS_LINUX
        // Without a display Qt would abort, with advice to reinstall.
        if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
            qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
            throw Exit{BadInput,
                       tr("rebalance-lab: the window needs a display; run, describe and export do not")};
#endif
    }
};

} // namespace

int main(int argc, char** argv) {
    if constexpr (onWindows)
        lab::prepareWindowsConsole();
    QCoreApplication::setOrganizationName("rebalance-lab");
    QCoreApplication::setApplicationVersion(LAB_VERSION);
    QCoreApplication::setApplicationName("rebalance-lab");
    try {
        const int code = Program::runOrHelp(argc, argv);
        finishOutput();
        return code;
    } catch (const Exit& exit) {
        if (!exit.message.isEmpty())
            printError(exit.message + u'\n');
        return exit.code;
    } catch (const std::exception& error) {
        printError(QStringLiteral("rebalance-lab: %1\n").arg(QString::fromUtf8(error.what())));
        return CheckFailed;
    }
}
