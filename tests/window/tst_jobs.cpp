#include "app/services/comparison/comparison.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QTest>

using namespace lab;

namespace {

Scorecard twoWays() {
    return {{"A", "B"},
            {test::tried({}, {whatif::Trial::Crash}),
             test::tried("session.timeout.ms=10s", {whatif::Trial::Crash})}};
}

} // namespace

/// Without threads, as in a browser.
class JobsTest : public QObject {
    Q_OBJECT

private slots:
    static void aComparisonComesOutTheSame() {
        BackgroundJobs::setThreads(2);
        Comparison threaded;
        threaded.show(twoWays());
        threaded.jobs()->finish();

        BackgroundJobs::setThreads(0);
        Comparison sliced;
        sliced.show(twoWays());
        QVERIFY(sliced.card().scores.empty());
        QTRY_VERIFY_WITH_TIMEOUT(!sliced.jobs()->busy(), 120'000);
        QCOMPARE(sliced.card().scores.size(), 2U);
        QVERIFY(sliced.card().scores == threaded.card().scores);
        QVERIFY(sliced.card().scores[0] != sliced.card().scores[1]);
    }

    static void anEndlessJobLetsEventsThroughAndCanBeCancelled() {
        BackgroundJobs::setThreads(0);
        BackgroundJobs jobs;
        std::weak_ptr<int> held;
        jobs.start({[&]() -> whatif::Task<> {
                       const auto own = std::make_shared<int>();
                       held = own;
                       for (;;)
                           co_yield 1s;
                   }},
                   4s);
        QTRY_COMPARE(jobs.progress(), 0.25);
        QVERIFY(!held.expired());
        jobs.cancel();
        QVERIFY(held.expired() && !jobs.busy());
    }

    static void whatAnInnerTaskThrowsIsReported() {
        const auto inner = []() -> whatif::Task<int> {
            co_yield 1s;
            throw std::logic_error("broken");
        };
        for (const int threads : {0, 2}) {
            BackgroundJobs::setThreads(threads);
            BackgroundJobs jobs;
            bool done = false;
            jobs.start({[&]() -> whatif::Task<> { co_await inner(); }}, 1s, [&] { done = true; });
            jobs.finish();
            QCOMPARE(jobs.failure(), "The simulation failed: broken");
            QVERIFY(!done);
        }
    }
};

LAB_SUITE(JobsTest)
#include "tst_jobs.moc"
