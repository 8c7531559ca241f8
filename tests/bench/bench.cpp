// Measures the goals of docs/performance.md. Nothing here passes or fails: times depend on the machine.
#include "app/formats/log/log_reader.h"
#include "app/formats/scenario_reader.h"
#include "app/services/comparison/comparison.h"
#include "app/shell/window_host.h"
#include "app/views/sequence/sequence_diagram.h"

#include <QApplication>
#include <QFile>
#include <QProcess>
#include <QQmlComponent>
#include <QTemporaryFile>
#include <QTimer>

#include <QVariantAnimation>
#include <cstdio>
#include <ctime>

using namespace lab;

namespace {

struct Load {
    int partitions = 12;
    int consumers = 4;
    int rate = 1'000;
    int minutes = 60;
    int secondsBetweenRestarts = 300;
};
constexpr Load classroom;
constexpr Load fleet{1'000, 200, 100'000, 10, 3};

Scenario scenarioOf(const Load& load) {
    QString yaml =
        QStringLiteral("duration: %1m\ntopics: [{name: orders, partitions: %2}]\n"
                       "producers: [{name: shop, topic: orders, rate: %3}]\n"
                       "groups: [{id: billing, subscribe: orders, consumers: %4, app: {processing: 0.2ms}}]\n"
                       "timeline:\n")
            .arg(load.minutes)
            .arg(load.partitions)
            .arg(load.rate)
            .arg(load.consumers);
    for (int turn = 1; turn * load.secondsBetweenRestarts <= load.minutes * 60; ++turn)
        yaml += QStringLiteral("- {at: %1s, do: restart, consumer: c%2}\n")
                    .arg(turn * load.secondsBetweenRestarts)
                    .arg(turn % load.consumers + 1);
    return readScenario(yaml.toUtf8()).scenario.value();
}

void report(const char* what, double value, const char* unit, const char* goal) {
    std::printf("%-52s %10.1f %-12s %s\n", what, value, unit, goal);
    std::fflush(stdout);
}

template <class Work>
double secondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// The median of five runs, with history kept as in the window.
double secondsToSimulate(const Load& load) {
    const Scenario scenario = scenarioOf(load);
    std::vector<double> times(5);
    for (double& time : times)
        time = secondsFor([&] { History(scenario).advance(Moment::endOf(scenario.duration)); });
    std::ranges::sort(times);
    return times[2];
}

/// Four ways through a deploy and a crash, each at all its moments.
void measureComparison() {
    const whatif::Plan plan{.trials = {whatif::Trial::Deploy, whatif::Trial::Crash}};
    Comparison comparison;
    QElapsedTimer timer;
    std::optional<qint64> first;
    QObject::connect(&comparison, &Comparison::resultsChanged, [&] {
        if (!comparison.card().scores.empty() && !first)
            first = timer.elapsed();
    });
    timer.start();
    Scorecard card;
    for (const whatif::Variation& way : whatif::fourWays()) {
        card.names << ScoreWords::name(way);
        plan.build(card.runs.emplace_back(whatif::Subject{scenarioOf({48, 12, 1'000, 2}), {}}), way);
    }
    comparison.show(card);
    comparison.jobs()->finish();
    report("Four ways of 12 consumers, first result", static_cast<double>(first.value()), "ms", "goal 1000");
    report("The same at every moment", static_cast<double>(timer.elapsed()), "ms", "");
}

/// In milliseconds.
double worstSeek(History& history, int seeks) {
    Random random(1);
    double worst = 0;
    while (seeks-- > 0) {
        const Time time(random.below(history.reached().count()));
        worst = std::max(worst, secondsFor([&] { history.seek(Moment::endOf(time)); }));
    }
    return worst * 1000;
}

void measureModel() {
    const double base = secondsToSimulate(classroom);
    report("Classroom", classroom.minutes * 60 / base, "x real time", "goal 10000");
    report("Fleet", fleet.minutes * 60 / secondsToSimulate(fleet), "x real time", "goal 100");
    report("Classroom at 10x the record rate", secondsToSimulate({.rate = 10'000}) / base, "x the time",
           "goal 2");
    report("Classroom at 10x the duration", secondsToSimulate({.minutes = 600}) / base, "x the time",
           "goal 12");
    report("Classroom at 10x the consumers and partitions", secondsToSimulate({120, 40}) / base, "x the time",
           "goal 12");

    History history(scenarioOf(classroom));
    history.advance(Moment::endOf(1h));
    report("Worst of 300 seeks in the classroom hour", worstSeek(history, 300), "ms", "goal 50");
}

/// With a session, only frames that show a new moment count: timers cause extra ones in between.
double framesPerSecond(QQuickWindow& window, const LabSession* session = nullptr) {
    QEventLoop loop;
    int frames = 0;
    Time shown = never;
    QObject::connect(&window, &QQuickWindow::afterRendering, &loop, [&] {
        if (!session || std::exchange(shown, session->world().now()) != session->world().now())
            ++frames;
    });
    const auto spin = [&](int millis) {
        frames = 0;
        QTimer::singleShot(millis, &loop, &QEventLoop::quit);
        return secondsFor([&] { loop.exec(); });
    };
    spin(500);
    const double seconds = spin(6000);
    return frames / seconds;
}

void reportMemory(const char* what, const char* goal, const char* key = "VmRSS:") {
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        for (const QByteArray& line : status.readAll().split('\n'))
            if (line.startsWith(key))
                report(what, line.simplified().split(' ').value(1).toDouble() / 1024, "MB", goal);
}

/// An application's lines, with a rebalance after every thousand.
void measureLog() {
    QTemporaryFile file;
    if (!file.open())
        throw std::runtime_error("cannot write a log");
    const QByteArray start = "2025-03-04T09:12:00.104Z  INFO 1 --- [ntainer#0-0-C-1] ";
    const QByteArray client = start + "o.a.k.c.ConsumerCoordinator : [Consumer clientId=c, groupId=billing] ";
    QByteArray chatter;
    for (int order = 0; order < 1000; ++order)
        chatter += start + "com.example.Billing : Charged order " + QByteArray::number(order) +
                   " from partition orders-3 to the customer's account\n";
    for (int generation = 1; file.pos() < logs::largestLog - 2 * chatter.size(); ++generation)
        file.write(chatter + client + "Request joining group due to: group is already rebalancing\n" +
                   client + "Successfully joined group with generation " + QByteArray::number(generation) +
                   '\n' + client + "Adding newly assigned partitions: orders-0, orders-3\n");
    file.flush();
    QProcess grep;
    const double base = secondsFor([&] {
        grep.start("grep", {"-c", "rebalancing", file.fileName()});
        grep.waitForFinished();
    });
    const double seconds = secondsFor([&] { logs::LogReader::read({{file.fileName()}}).finish(); });
    report("Explaining a log of 1 GiB", seconds, "s", "");
    report("Against grep -c", seconds / base, "x", "goal 20");
    reportMemory("Most memory meanwhile", "goal 200", "VmHWM:");
}

void measureFleetHistory() {
    History history(scenarioOf(fleet));
    history.advance(Moment::endOf(history.scenario().duration));
    reportMemory("Memory with the fleet's history", "goal 210");
    report("Worst of 50 seeks in it", worstSeek(history, 50), "ms", "");
}

/// Until the frame that shows the new moment has been drawn, with every view following.
void measureSeeks(Lab& lab, QQuickWindow& window) {
    lab.playback()->setPlaying(false);
    Random random(1);
    std::vector<double> times(100);
    for (double& time : times) {
        // After a rest, so that the charts redraw too.
        QEventLoop loop;
        QTimer::singleShot(100, &loop, &QEventLoop::quit);
        loop.exec();
        const Time goal = 1ms * (1 + random.below(1h / 1ms));
        QObject::connect(&window, &QQuickWindow::afterRendering, &loop, [&] {
            if (lab.session()->world().now() == goal)
                loop.quit();
        });
        time = secondsFor([&] {
            lab.playback()->seek(static_cast<double>(goal / 1ms) / 1000);
            loop.exec();
        });
    }
    std::ranges::sort(times);
    report("Median of 100 seeks in the window, until drawn", times[50] * 1000, "ms", "");
    report("Worst of them", times.back() * 1000, "ms", "goal 50");
}

void measureRest(Lab& lab) {
    lab.playback()->setPlaying(false);
    std::clock_t begun = 0;
    // The first second lets the last animation end.
    for (const int millis : {1000, 5000}) {
        begun = std::clock();
        QEventLoop loop;
        QTimer::singleShot(millis, &loop, &QEventLoop::quit);
        loop.exec();
    }
    report("Processor time in 5 s, paused",
           1000.0 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC, "ms", "goal none");
}

void measureDiagram(Lab& lab, QQuickWindow& window) {
    lab.playback()->setPlaying(false);
    lab.session()->load(scenarioOf({.minutes = 150, .secondsBetweenRestarts = 10}));
    lab.session()->history().seek(Moment::endOf(150min));
    report("A long run: stored events", static_cast<double>(lab.session()->history().events().size()), "",
           "at least 100000");
    report("A long run: building its views", secondsFor([&] { lab.session()->publish(); }) * 1000, "ms", "");
    QMetaObject::invokeMethod(window.findChild<QObject*>("protocolPanel"), "enlargeToggled");
    auto* diagram = window.findChild<SequenceDiagram*>();
    report("A long run: rows of the diagram", diagram->count(), "", "");

    QVariantAnimation scrolling;
    scrolling.setStartValue(0.0);
    scrolling.setEndValue(1.0);
    scrolling.setDuration(7000);
    QObject::connect(&scrolling, &QVariantAnimation::valueChanged, diagram,
                     [&](const QVariant& position) { diagram->scrollTo(position.toDouble()); });
    scrolling.start();
    report("Scrolling through all of it, enlarged", framesPerSecond(window), "frames/s", "goal 60");
}

void measureWindow(const QElapsedTimer& sinceStart) {
    Lab lab;
    WindowHost host(lab, "Main", {{"width", 1600}, {"height", 900}});
    QEventLoop firstFrame;
    QObject::connect(&host.window(), &QQuickWindow::afterRendering, &firstFrame, &QEventLoop::quit,
                     Qt::QueuedConnection);
    host.window().show();
    firstFrame.exec();
    report("From main() to the first frame", static_cast<double>(sinceStart.elapsed()), "ms", "goal 500");

    // Each plays at real time through a restart.
    const auto play = [&](const Load& load, Time from) {
        lab.session()->load(scenarioOf(load));
        lab.session()->history().seek(Moment::endOf(from));
        lab.playback()->setSpeed(4);
        lab.playback()->setPlaying(true);
        return framesPerSecond(host.window(), lab.session());
    };
    report("Playback, classroom", play(classroom, 1h - 3s), "frames/s", "goal 60");
    reportMemory("Memory after the classroom hour", "goal 200");
    measureSeeks(lab, host.window());
    measureRest(lab);
    play({.minutes = 600}, 10h);
    reportMemory("Memory after ten", "goal 400");
    report("Playback, fleet", play(fleet, 1min), "frames/s", "goal 60");
    measureDiagram(lab, host.window());
}

void measureEmptyWindow() {
    QQmlEngine engine;
    QQmlComponent component(&engine);
    component.setData(
        "import QtQuick; Window { width: 1600; height: 900; visible: true; Rectangle { width: 20; height: "
        "20; "
        "color: 'red'; NumberAnimation on x { to: 1500; duration: 2000; loops: Animation.Infinite } } }",
        {});
    const std::unique_ptr<QObject> window(component.create());
    report("An empty animated window, for comparison",
           framesPerSecond(*qobject_cast<QQuickWindow*>(window.get())), "frames/s", "");
}

} // namespace

int main(int argc, char** argv) try {
    if (argc > 1 && argv[1] == QLatin1String("fleet-history")) {
        measureFleetHistory();
        return 0;
    }
    if (argc > 1 && argv[1] == QLatin1String("log")) {
        measureLog();
        return 0;
    }
    QElapsedTimer sinceStart;
    sinceStart.start();
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    const QApplication application(argc, argv);
    std::printf("Software backend on the %s platform\n", qPrintable(QApplication::platformName()));
    measureWindow(sinceStart);
    measureEmptyWindow();
    measureComparison();
    measureModel();
    // In processes of their own, where no memory is left over from the other cases.
    return QProcess::execute(QApplication::applicationFilePath(), {"fleet-history"}) +
           QProcess::execute(QApplication::applicationFilePath(), {"log"});
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
