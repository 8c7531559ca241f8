#include "app/formats/scenario_editor.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <random>

using namespace lab;
using test::contentOf;

namespace {

const QString samples = LAB_SOURCE_DIR "/tests/formats/saving/";

void addTopicAt(Timeline& timeline, Time at, const std::string& name) {
    timeline.insert(std::ranges::upper_bound(timeline, at, {}, &TimedAction::at),
                    {at, action::AddTopic{{name}}});
}

ScenarioReading withMore(const QByteArray& source) {
    ScenarioReading wanted = readScenario(source);
    addTopicAt(wanted.scenario.value().timeline, 1s, "first");
    addTopicAt(wanted.scenario->timeline, 1min, "last");
    wanted.scenario->duration = 61s;
    wanted.bookmarks.push_back({"Here, too", Moment::endOf(2s)});
    return wanted;
}

/// One of the things that the window can do. Returns whether it has deleted a branch.
bool changeAtRandom(ScenarioReading& run, std::mt19937& random) {
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    const std::string name = "n" + std::to_string(random());
    const Time at = below(70) * 1s;
    const int what = below(8);
    if (what == 0) {
        run.scenario->duration += 1s;
    } else if (what == 1) {
        run.bookmarks.push_back({QString::fromStdString(name + ": [it], \"quoted\"?"), Moment::endOf(at)});
        std::ranges::stable_sort(run.bookmarks, {}, &Bookmark::moment);
    } else if (what == 2 && !run.bookmarks.empty()) {
        run.bookmarks.erase(run.bookmarks.begin() + below(run.bookmarks.size()));
    } else if (what == 3 && !run.bookmarks.empty()) {
        run.bookmarks[below(run.bookmarks.size())].name = QString::fromStdString(name);
    } else if (what == 4) {
        if (!run.branching)
            run.branching = Branching{run.scenario->timeline, {{"Original"}}};
        run.branching->branches.push_back({name + ", at 0:03", at});
        run.branching->current = below(run.branching->branches.size());
    } else if (what == 5 && run.branching) {
        run.branching->branches[run.branching->current].name = name;
    } else if (what == 6 && run.branching && run.branching->branches.size() > 1) {
        run.branching->branches.erase(run.branching->branches.begin() +
                                      below(run.branching->branches.size()));
        run.branching->current = 0;
        return true;
    } else {
        addTopicAt(run.branching ? run.branching->branches[run.branching->current].actions
                                 : run.scenario->timeline,
                   at, name);
    }
    return false;
}

} // namespace

class ScenarioEditorTest : public QObject {
    Q_OBJECT

private slots:
    static void onlyTheChangesAreWritten_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("saved");
        for (const char* name : {"lines.yaml", "brackets.yaml", "plain.json"}) {
            const auto row = [&](const char* form, const auto& convert) {
                QTest::addRow("%s %s", name, form)
                    << QByteArray(convert(contentOf(samples + name)))
                    << QByteArray(convert(contentOf(samples + QString(name).replace(".", ".saved."))));
            };
            row("as it is", [](const QByteArray& text) { return text; });
            row("with CR LF", [](QByteArray text) { return text.replace("\n", "\r\n"); });
            row("with CR", [](QByteArray text) { return text.replace("\n", "\r"); });
            row("without the last line end", [](const QByteArray& text) { return text.chopped(1); });
            row("with a comment in Latin-1",
                [](const QByteArray& text) -> QByteArray { return "# caf\xE9\n" + text; });
            row("with a byte-order mark",
                [](const QByteArray& text) -> QByteArray { return "\xEF\xBB\xBF" + text; });
            row("in UTF-16", [](const QByteArray& text) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16BE,
                                      QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
            });
        }
    }
    static void onlyTheChangesAreWritten() {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, saved);
        QCOMPARE(editScenario(source, readScenario(source)), source);
        const QByteArray result = editScenario(source, withMore(source));
        QVERIFY2(result == saved, result);
    }

    static void whatIsDeletedLeavesItsCommentsAndWhatIsRenamedKeepsTheRest() {
        const QByteArray source = contentOf(samples + "branches.yaml");
        ScenarioReading wanted = readScenario(source);
        std::vector<SavedBranch>& branches = wanted.branching.value().branches;
        branches.erase(branches.begin());
        branches.front().name = "Fixed";
        addTopicAt(branches.front().actions, 1min, "last");
        wanted.bookmarks = {{"Calm", Moment::endOf(3s)}};
        const QByteArray result = editScenario(source, wanted);
        QVERIFY2(result == contentOf(samples + "branches.saved.yaml"), result);
    }

    static void aLastLineOfTextKeepsItsValue() {
        const QByteArray source = "topics: []\ngroups: []\ndescription: | # ours\n  no line end";
        const ScenarioReading wanted = withMore(source);
        const QByteArray result = editScenario(source, wanted);
        QCOMPARE(writeScenario(readScenario(result)), writeScenario(wanted));
        QVERIFY2(result.contains("# ours") && !result.contains("# topics"), result);
    }

    static void aTextThatCannotBeChangedInPlaceIsKeptAsComments() {
        // The writer gives each consumer the concurrency that this text gives their group.
        const QByteArray source =
            "topics: [{name: t}]\ngroups: [{id: g, subscribe: t, concurrency: 2, consumers: [a]}] # ours";
        ScenarioReading wanted = readScenario(source);
        wanted.scenario.value().groups.front().consumers.front().concurrency = 1;
        const QByteArray result = editScenario(source, wanted);
        QVERIFY(readScenario(result).scenario == wanted.scenario);
        QVERIFY2(result.endsWith("# " + QByteArray(source).replace("\n", "\n# ") + '\n'), result);
    }

    static void anyChangeOfAnyFileReadsBackAndLosesNothing_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("seeds");
        for (const QString& folder : {samples, QString(LAB_SOURCE_DIR "/tests/formats"),
                                      QString(LAB_SOURCE_DIR "/resources/examples")})
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml", "*.json"}))
                QTest::newRow(qPrintable(file.fileName())) << file.filePath() << (folder == samples ? 60 : 3);
    }
    static void anyChangeOfAnyFileReadsBackAndLosesNothing() {
        QFETCH(QString, path);
        QFETCH(int, seeds);
        const QRegularExpression comment("(?:^| )(#.*)$", QRegularExpression::MultilineOption);
        for (int seed = 0; seed < seeds; ++seed) {
            std::mt19937 random(seed);
            QByteArray source = contentOf(path);
            for (int save = 0; save < 3; ++save) {
                const ScenarioReading before = readScenario(source);
                QVERIFY2(before.scenario, qPrintable(before.error.toString(path)));
                ScenarioReading wanted = before;
                bool deleted = false;
                for (int change = 0; change <= seed % 4; ++change)
                    deleted |= changeAtRandom(wanted, random);
                const QByteArray result = editScenario(source, wanted);
                const QByteArray both = source + "\n-- became --\n" + result;
                const ScenarioReading after = readScenario(result);
                QVERIFY2(after.scenario && writeScenario(after) == writeScenario(wanted), both);
                QVERIFY2(!result.contains("as it was before"), both);
                QVERIFY2(deleted || after.warnings.size() == before.warnings.size(), both);
                for (const auto& found : comment.globalMatch(QString::fromUtf8(source)))
                    QVERIFY2(result.contains(found.captured(1).toUtf8()), both);
                QVERIFY2(!path.endsWith(".json") || QJsonDocument::fromJson(result).isObject(), both);
                source = result;
            }
        }
    }
};

LAB_SUITE(ScenarioEditorTest)
#include "tst_scenario_editor.moc"
