#include "model/core/base/random.h"
#include "model/sim/kernel/agenda.h"
#include "tests/support/suites.h"

#include <QTest>

#include <map>

using namespace lab;

class AgendaTest : public QObject {
    Q_OBJECT

private slots:
    /// A sorted map says what has to come next: the timer of that number, or for -1 a message.
    static void allHappensInOrderHoweverTimersAreMovedOrCancelled() {
        Agenda agenda;
        Random random(1);
        std::vector<Timer> timers(20);
        std::map<std::pair<Time, int>, int> expected;
        Time now{};
        for (int turn = 0; turn < 20'000; ++turn) {
            const int number = static_cast<int>(random.below(std::ssize(timers)));
            Timer& timer = timers[number];
            const bool wasSet =
                std::erase_if(expected, [&](const auto& each) { return each.second == number; }) > 0;
            QCOMPARE(agenda.isSet(timer), wasSet);
            if (const Time due = now + 20ms * random.below(12); random.below(4) > 0) {
                agenda.set(timer, now, due, {.owner = number});
                expected[{due, turn}] = number;
            } else {
                agenda.cancel(timer);
                agenda.post(now, 20ms, Header{}, std::monostate(), noEvent);
                expected[{now + 20ms, turn}] = -1;
            }
            agenda.settle();
            if (random.below(2) == 0)
                continue;
            const auto next = expected.extract(expected.begin());
            now = agenda.nextTime();
            QCOMPARE(now, next.key().first);
            QCOMPARE(agenda.nextIsMessage(), next.mapped() == -1);
            if (agenda.nextIsMessage())
                QCOMPARE(agenda.takeMessage().sentAt, now - 20ms);
            else
                QCOMPARE(agenda.takeAlarm().owner, next.mapped());
        }
    }
};

LAB_SUITE(AgendaTest)
#include "tst_agenda.moc"
