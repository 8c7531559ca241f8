#include "app/formats/lesson/event_pattern.h"
#include "app/formats/recording_reader.h"
#include "app/formats/scenario_writer.h"
#include "app/words/captions.h"
#include "app/words/phrases.h"
#include "app/words/trace.h"
#include "model/run/steps.h"
#include "model/sim/world/history.h"
#include "tests/support/suites.h"

#include <QFile>
#include <QTest>

#include <set>

using namespace lab;

namespace {

/// An event, as the trace, "Why?" and the caption tell it. Only the headline of a step has a caption.
struct Told {
    QString trace{};
    QString phrase{};
    QString caption{};
    std::size_t kind = 0;
    /// What `check --events` prints for it, if that fails to pick it.
    QString unmatched{};
};

QString unmatched(const Event& event, const Setup& setup) {
    const QString pattern = EventPattern::of(event, setup);
    return EventPattern(pattern, 1, 2).matches(event, setup) ? QString() : pattern;
}

std::vector<Told> toldIn(const QString& file) {
    const QString path = LAB_SOURCE_DIR "/" + file;
    const bool real = isRecording(path);
    const auto source = real ? std::unique_ptr<Run>(readRecording(path).run)
                             : std::make_unique<History>(readScenarioFile(path).scenario.value());
    Run& run = *source;
    const StepFilter every{[](std::span<const Event>) { return true; }, true};
    std::vector<Told> all;
    while (run.advance(Moment::endOf(run.scenario().duration), every) == History::Halt::Accepted) {
        const auto step = run.acceptedEvents();
        for (const Event& event : step)
            all.push_back({traceText(event, run.names()), Phrases(run).of(event).text,
                           &event == headlineOf(step).event ? Captions::of(step, run.names()) : QString(),
                           event.data.index(), real ? QString() : unmatched(event, run.names())});
    }
    return all;
}

/// By scenario. The file describes its own format.
std::map<QString, std::vector<Told>> expectedWords() {
    QFile file(LAB_SOURCE_DIR "/tests/window/wording.txt");
    std::map<QString, std::vector<Told>> expected;
    QString scenario;
    for (const QString& line :
         QString::fromUtf8(file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray())
             .split(u'\n')) {
        if (line.startsWith("== "))
            scenario = line.sliced(3);
        else if (line.startsWith("  why: "))
            expected[scenario].back().phrase = line.sliced(7);
        else if (line.startsWith("  caption: "))
            expected[scenario].back().caption = line.sliced(11);
        else if (!line.isEmpty() && !line.startsWith(u'#'))
            expected[scenario].push_back({line});
    }
    return expected;
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    static void everyKindOfEventHasTheRightWords() {
        std::set<std::size_t> kinds;
        QStringList faults;
        for (const auto& [scenario, entries] : expectedWords()) {
            const std::vector<Told> all = toldIn(scenario);
            for (const Told& told : all)
                QCOMPARE(told.unmatched, "");
            for (const Told& entry : entries) {
                QStringList others;
                const auto found = std::ranges::find_if(all, [&](const Told& told) {
                    if (!told.trace.startsWith(entry.trace))
                        return false;
                    others << "  why: " + told.phrase + "\n  caption: " + told.caption;
                    return told.phrase == entry.phrase &&
                           (entry.caption.isEmpty() || told.caption == entry.caption);
                });
                if (found != all.end())
                    kinds.insert(found->kind);
                else
                    faults << scenario + ": " + entry.trace + u'\n' + others.value(0, "  does not happen");
            }
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY2(kinds.size() == std::variant_size_v<EventData>,
                 "a kind of event has no entry in wording.txt");
    }

    static void everyVerbIsWrittenAsItIsRead() {
        QStringList files{"tests/formats/every-key.yaml"};
        for (const auto& [scenario, entries] : expectedWords())
            if (!isRecording(LAB_SOURCE_DIR "/" + scenario))
                files << scenario;
        std::set<std::string> verbs;
        for (const QString& file : files) {
            const Scenario scenario = readScenarioFile(LAB_SOURCE_DIR "/" + file).scenario.value();
            QVERIFY2(readScenario(writeScenario(scenario)).scenario.value().timeline == scenario.timeline,
                     qPrintable(file));
            for (const TimedAction& entry : scenario.timeline)
                verbs.insert(outlineOf(entry.action).verb);
        }
        for (const std::string& verb : text::list(allVerbs()))
            QVERIFY2(verbs.contains(verb), (verb + " is missing from every-action.yaml").c_str());
    }
};

LAB_SUITE(WordingTest)
#include "tst_wording.moc"
