#include "app/kit/panel_views.h"
#include "app/kit/theme.h"
#include "app/kit/view_list.h"
#include "app/services/lab/lab.h"
#include "app/views/stage/log_pieces.h"
#include "app/views/stage/stage_layout.h"
#include "app/words/captions.h"
#include "app/words/wording.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/suites.h"

#include <QAbstractItemModelTester>
#include <QTest>

#include <cmath>

using namespace lab;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

constexpr double oneFrame = 1.0 / 60;

} // namespace

class ViewModelsTest : public QObject {
    Q_OBJECT

private slots:
    /// tst_wording has the exact words, in runs that do not change.
    static void everyCaptionNamesWhomItIsAbout() {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (const int seed : test::seedsOfEveryKind(60)) {
            History history(test::randomScenario(seed));
            const StepFilter filter = stepsOf(seed <= 3 ? Weight::Traffic : Weight::Detail);
            int steps = 0;
            for (; history.advance(Moment::endOf(130s), filter) == History::Halt::Accepted; ++steps) {
                const QString caption = Captions::of(history.acceptedEvents(), history.world().setup());
                const Event& headline = *headlineOf(history.acceptedEvents()).event;
                const ConsumerId whom = subjectOf(headline);
                const auto* removal = headline.as<event::MemberRemoved>();
                const auto* sent = headline.as<event::MessageSent>();
                // A switch of protocol removes all members at once, and a coordinator is that of all.
                // Records that the broker gives up on are nobody's.
                const auto* archived = headline.as<event::RecordsArchived>();
                const bool aboutAll = (archived && !archived->rejected) ||
                                      (removal && removal->reason == event::MemberRemoved::Reason::ByAdmin) ||
                                      (sent && sent->message->header.api == Api::FindCoordinator &&
                                       sent->message->header.isResponse);
                const bool named = !whom.valid() || aboutAll ||
                                   caption.contains(QRegularExpression(
                                       "\\b" + qs(history.world().setup().consumers()[whom].name) + "\\b"));
                QVERIFY2(named && caption.contains(u'.') && !caption.contains(u'%'),
                         qPrintable(QString::number(seed) + caption));
            }
            QVERIFY(steps > 10);
        }
    }

    static void storyPaceSlowsHurriesAndTellsEveryKeyStep() {
        Lab lab;
        lab.playback()->setPlaying(true);
        lab.sandbox()->kill(1);
        QSet<QString> paces;
        QStringList captions;
        int frames = 0;
        for (; lab.session()->world().now() < 55s; ++frames) {
            lab.playback()->advanceFrame(oneFrame);
            paces << lab.playback()->paceText();
            captions << lab.session()->caption();
        }
        QCOMPARE(paces,
                 (QSet<QString>{"Story pace · slowed", "Story pace · hurrying", "Story pace · real time"}));
        for (const char* told :
             {"c2 is killed", "still counts on c2", "No heartbeat from c2", "c1 gives up P0 and P1",
              "Generation 2 begins", "the leader, gets the member list", "c3 is given P3, P4 and P5"})
            QVERIFY2(captions.filter(told).size() > 30, told);
        // Reading included, it takes less than the 55 s that it shows.
        QVERIFY(frames * oneFrame < 55);
    }

    static void theSpeedDoesNotChangeTheRun() {
        std::vector<World> ends;
        for (const int speed : {0, 7, 9}) {
            Lab lab;
            lab.openExample(2);
            lab.playback()->setSpeed(speed);
            while (lab.session()->world().now() < 70s)
                lab.playback()->advanceFrame(oneFrame);
            lab.session()->history().seek(Moment::endOf(5min));
            ends.push_back(lab.session()->world());
        }
        QVERIFY(ends[0] == ends[1] && ends[1] == ends[2]);
    }

    static void aCalmGroupStepsFromCommitToCommit() {
        Lab lab;
        lab.playback()->setProperty("glides", false);
        lab.session()->history().seek(Moment::endOf(1s));
        lab.playback()->step();
        const QString first = lab.session()->caption();
        QVERIFY2(first.startsWith("c1 commits P0 at") && first.contains("lag falls"), qPrintable(first));
        lab.playback()->step();
        QVERIFY(lab.session()->caption().startsWith("c2 commits"));
        lab.playback()->stepBack();
        QCOMPARE(lab.session()->caption(), first);
    }

    static void actingInThePastKeepsTheScriptAndCanBeUndone() {
        Lab lab;
        lab.openExample(2);
        LabSession& session = *lab.session();
        session.history().seek(Moment::endOf(30s));
        lab.sandbox()->addConsumer(0);
        session.history().seek(Moment::endOf(2s));
        lab.sandbox()->hang(0);
        QCOMPARE(session.history().scenario().timeline.size(), 3U);
        session.history().seek(Moment::endOf(40s));
        QCOMPARE(session.world().consumers().size(), 3U);
        QCOMPARE(session.world().consumers()[ConsumerId{1}].status, ProcessStatus::Killed);
        lab.undo();
        session.history().seek(Moment::endOf(40s));
        QCOMPARE(session.world().consumers().size(), 4U);
        QVERIFY(!session.world().consumers().front().hung);
    }

    static void openingAnotherScenarioCanBeUndone() {
        Lab lab;
        lab.sandbox()->addConsumer(0);
        lab.session()->history().seek(Moment::endOf(9s));
        const World before = lab.session()->world();
        lab.openExample(1);
        QCOMPARE(lab.session()->title(), "A group forms");
        lab.undo();
        QCOMPARE(lab.session()->title(), "A group at work");
        QVERIFY(lab.session()->world() == before);
    }

    static void aRefusedFormChangesNothing() {
        Lab lab;
        const World before = lab.session()->world();
        QVERIFY(lab.sandbox()->addGroup("audit", "orders", "498").contains("500 consumers"));
        QVERIFY(lab.sandbox()->addTopic("orders", "1", "0").contains("already taken"));
        QVERIFY(lab.sandbox()->setRate("shop", "fast").contains("'fast'"));
        QVERIFY(lab.session()->world() == before);
        QVERIFY(!lab.session()->canUndo());
    }

    static void aLogAlwaysShowsItsThreeOffsets() {
        Random random(1);
        for (int round = 0; round < 20'000; ++round) {
            LogMarks marks{.end = random.below(round % 2 == 0 ? 30 : 100'000)};
            marks.committed = random.below(marks.end + 2) - 1;
            marks.position = random.below(marks.end + 2) - 1;
            const int places = 3 + static_cast<int>(random.below(14));
            int place = 0;
            std::vector<Offset> boundaries;
            for (const LogPiece& piece : logPieces(marks, places)) {
                QVERIFY(piece.place == place && piece.places > 0 && piece.from < piece.to);
                QVERIFY(boundaries.empty() || boundaries.back() == piece.from);
                boundaries.insert(boundaries.end(), {piece.from, piece.to});
                place += piece.places;
            }
            QVERIFY(place <= places);
            for (const Offset mark : {marks.committed, marks.position, marks.end})
                QVERIFY(mark == noOffset || marks.end == 0 || std::ranges::count(boundaries, mark) > 0);
        }
    }

    static void twoGroupsOfFiveFitTheSmallestStageAndAFleetBecomesAMap() {
        constexpr qreal stageAt720 = 386;
        const ColumnLayout cards = ColumnLayout::ofGroups({{5}, {5}}, stageAt720);
        QVERIFY(!cards.dense && cards.height() <= stageAt720);
        const ColumnLayout map = ColumnLayout::ofTopics({{1000}}, stageAt720, false);
        QVERIFY(map.dense && map.height() <= stageAt720);
    }

    static void listsChangeInPlace() {
        ViewList list;
        const QAbstractItemModelTester tester(&list);
        list.assign<RowView>(std::vector<RowFields>{{1}, {2}, {3}});
        const RowView* second = &list.at<RowView>(1);
        list.assign<RowView>(std::vector<RowFields>{{1}, {7}});
        QCOMPARE(list.count(), 2);
        QCOMPARE(list.data(list.index(1), Qt::UserRole).value<QObject*>(), second);
        QCOMPARE(second->id, 7);
    }

    static void textHasContrastInBothThemes() {
        Theme theme;
        for (const bool dark : {false, true}) {
            theme.setDark(dark);
            std::vector<std::pair<QColor, QColor>> pairs{{theme.inverse, theme.accent},
                                                         {theme.accent, theme.accentFill},
                                                         {theme.rebalancing, theme.rebalancingFill},
                                                         {theme.danger, theme.dangerFill},
                                                         {theme.stable, theme.stableFill},
                                                         {theme.captionText, theme.captionFill}};
            for (const QColor& ground : {theme.background, theme.surface, theme.sunken})
                for (const QColor& ink :
                     QList{theme.text, theme.muted, theme.accent, theme.rebalancing, theme.danger} +
                         theme.members)
                    pairs.emplace_back(ink, ground);
            for (const QColor& member : theme.members)
                pairs.emplace_back(theme.inverse, member);
            for (const auto& [ink, ground] : pairs)
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }
};

LAB_SUITE(ViewModelsTest)
#include "tst_view_models.moc"
