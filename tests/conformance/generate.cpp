#include "app/formats/scenario_reader.h"
#include "model/core/base/random.h"
#include "model/sim/world/world.h"
#include "tests/conformance/comparer.h"
#include "tests/conformance/observer.h"

#include <QFile>

#include <iostream>

using namespace lab;
using namespace lab::conformance;

namespace {

/// A recording plays in real time.
constexpr Time longest = 42s;
/// The harness takes a moment to describe the groups, and nothing may change meanwhile.
constexpr Time quietEnd = 3s;

/// Draws a scenario that the harness can play, as text that lacks only its duration.
class Drawer {
public:
    explicit Drawer(int seed) : m_random(seed), m_style(static_cast<RebalanceStyle>(seed % 3)) {}

    QString draw() {
        m_partitions = 3 + below(6);
        QString consumers;
        int start = 0;
        for (int count = 2 + below(2); count > 0; --count, start += 700 + 100 * below(12))
            consumers += QString("      - {name: %1, start: %2ms}\n").arg(newName()).arg(start);
        m_at = 8000;
        for (int count = 2 + below(2); count > 0; --count)
            fault();
        const int rate = pick({0, 5, 10, 10, 20});
        if (rate > 0)
            act("set-rate, producer: shop, rate: 0", 1500);

        QString text = cluster();
        text += QString("topics:\n  - {name: orders, partitions: %1, records: %2}\n")
                    .arg(m_partitions)
                    .arg(rate > 0 ? pick({0, 5, 20}) : pick({20, 60}));
        if (rate > 0)
            text += QString("producers:\n  - {name: shop, topic: orders, rate: %1}\n").arg(rate);
        text += "groups:\n  - id: billing\n    subscribe: [orders]\n" + config();
        text += app() + "    consumers:\n" + consumers;
        return text + "timeline:\n" + m_timeline;
    }

    [[nodiscard]] QString title() const {
        const char* style = m_style == RebalanceStyle::Eager         ? "Eager"
                            : m_style == RebalanceStyle::Cooperative ? "Cooperative"
                                                                     : "KIP-848";
        return QString("%1%2, commit %3, then %4")
            .arg(style, m_static ? ", static" : "", m_commit, m_faults.join(", "));
    }

private:
    int below(int bound) { return static_cast<int>(m_random.below(bound)); }
    template <class Value>
    Value pick(std::initializer_list<Value> values) {
        return *(values.begin() + below(static_cast<int>(values.size())));
    }
    QString newName() { return m_names.emplace_back(QChar('a' + static_cast<int>(m_names.size()))); }
    [[nodiscard]] bool classic() const { return m_style != RebalanceStyle::Consumer; }

    void act(const QString& action, int within = 4000) {
        m_at += 500 + 50 * below(within / 50);
        m_timeline += QString("  - {at: %1ms, do: %2}\n").arg(m_at).arg(action);
    }

    void fault() {
        const QString whom = ", consumer: " + m_names.at(below(static_cast<int>(m_names.size())));
        const QString verb =
            pick({"add", "add", "stop", "kill", "kill", "restart", "hang", "disconnect", "throw", "produce",
                  "drop-message", "delay-message", "add-partitions", "kill-broker"});
        m_faults << verb;
        if (verb == "add")
            act("add, group: billing, consumer: " + newName());
        else if (verb == "restart")
            act(verb + whom + ", after: " + pick({"500ms", "3s", "8s"}));
        else if (verb == "disconnect")
            act(verb + whom + pick({"", ", from: coordinator"}));
        else if (verb == "produce")
            act(verb + ", topic: orders, count: " + pick({"40", "120"}));
        else if (verb.endsWith("message"))
            act(verb + whom + message() +
                (verb == "delay-message" ? pick({", by: 1500ms", ", by: 3s"}) : ""));
        else if (verb == "add-partitions")
            act(verb + ", topic: orders, total: " + QString::number(m_partitions + 2));
        else if (verb == "kill-broker")
            act(verb + ", broker: " + pick({"2", "3"}));
        else
            act(verb + whom);

        if (verb == "hang" || verb == "disconnect")
            act((verb == "hang" ? "resume" : "reconnect") + whom, 10'000);
        else if ((verb == "stop" || verb == "kill") && below(2) == 0)
            act("start" + whom, 9000);
    }

    QString message() {
        const QString side = pick({", request: ", ", response: "});
        return side + pick({classic() ? "Heartbeat" : "ConsumerGroupHeartbeat", "OffsetCommit", "Fetch"});
    }

    QString cluster() {
        const bool failover = m_faults.contains("kill-broker");
        QString text = QString("cluster:\n  brokers: %1\n  config:\n    offsets.topic.num.partitions: 3\n")
                           .arg(failover ? 3 : 1);
        if (failover)
            text += "    broker.session.timeout.ms: 3000\n";
        if (!classic())
            text += QString("    group.consumer.min.session.timeout.ms: 6000\n"
                            "    group.consumer.session.timeout.ms: 7300\n"
                            "    group.consumer.min.heartbeat.interval.ms: 1000\n"
                            "    group.consumer.heartbeat.interval.ms: %1\n")
                        .arg(pick({2000, 3000}));
        return text;
    }

    QString config() {
        QStringList lines{"client.id: \"${name}\"", "request.timeout.ms: 4500", "metadata.max.age.ms: 9000"};
        lines << QString("auto.offset.reset: ") + pick({"earliest", "earliest", "earliest", "latest"});
        lines << QString("max.poll.records: ") + pick({"10", "50", "500"});
        lines << QString("max.poll.interval.ms: ") + pick({"5000", "8000", "300000"});
        lines << QString("auto.commit.interval.ms: ") + pick({"1700", "5000"});
        m_static = below(4) == 0;
        if (m_static)
            lines << "group.instance.id: \"${name}\"";
        if (classic()) {
            lines << "session.timeout.ms: 6500"
                  << QString("heartbeat.interval.ms: ") + pick({"1000", "2000"});
            lines << QString("partition.assignment.strategy: ") +
                         (m_style == RebalanceStyle::Eager ? pick({"range", "roundrobin", "sticky"})
                                                           : "cooperative-sticky");
        } else {
            lines << "group.protocol: consumer"
                  << QString("group.remote.assignor: ") + pick({"uniform", "range"});
        }
        return "    config:\n      " + lines.join("\n      ") + u'\n';
    }

    QString app() {
        m_commit = pick({"auto", "auto", "auto", "sync", "async", "each-record", "before-processing"});
        QStringList entries{"commit: " + m_commit};
        entries << QString("processing: ") + pick({"5ms", "20ms", "60ms"});
        entries << QString("on-error: ") + pick({"crash", "close", "skip-batch", "skip-record", "retry"});
        if (below(4) == 0)
            entries << "commit-on-revoke: true";
        if (m_commit == "auto" && below(4) == 0)
            entries << "workers: 2";
        return "    app: {" + entries.join(", ") + "}\n";
    }

    Random m_random;
    RebalanceStyle m_style;
    bool m_static = false;
    int m_partitions = 0;
    int m_at = 0;
    QString m_commit;
    QString m_timeline;
    QStringList m_names;
    QStringList m_faults;
};

/// When the model last does more than repeat a commit; never, if it refuses an action.
Time lastChange(Scenario scenario) {
    scenario.duration = 2 * longest;
    EventSink sink{.wantRoutine = true};
    World(scenario, sink).runUntil(scenario.duration, scenario.timeline, sink);
    Time last{};
    for (const Event& event : sink.events) {
        const auto* commit = event.as<event::OffsetsCommitted>();
        if (event.as<event::ActionRefused>())
            return never;
        if (!event.routine() || event.as<event::RecordsProcessed>() ||
            (commit && commit->lagAfter != commit->lagBefore))
            last = event.time;
    }
    return last;
}

/// Whether the model itself takes another course when a real machine's small delays are added.
bool hasANearTie(const Scenario& scenario) {
    Recording calm{scenario, observeModel(scenario, {}), {}, {}, {{"billing", 20}}};
    for (const Time shift : {-100ms, 100ms}) {
        Scenario shifted = scenario;
        for (TimedAction& timed : shifted.timeline)
            timed.at += std::holds_alternative<action::SetRate>(timed.action) ? 0s : shift;
        if (!compare(calm, observeModel(shifted, {})).differences.empty())
            return true;
    }
    Scenario slow = scenario;
    slow.cluster.latency = 15ms;
    return !compare(calm, observeModel(slow, {})).differences.empty();
}

/// Returns false for a seed whose scenario cannot be recorded.
bool write(int seed) {
    Drawer drawer(seed);
    const QString body = drawer.draw();
    Scenario scenario = readScenario(body.toUtf8()).scenario.value_or(Scenario{});
    if (scenario.groups.empty())
        return false;
    // Member ids decide who gets what, and Kafka will draw its own.
    const std::initializer_list<std::uint64_t> idSeeds{1, 2, 3};
    Time last{};
    for (const std::uint64_t ids : idSeeds) {
        scenario.seed = ids;
        last = std::max(last, lastChange(scenario));
    }
    if (last > longest - quietEnd)
        return false;
    scenario.duration = std::chrono::ceil<std::chrono::seconds>(last + quietEnd);
    for (const std::uint64_t ids : idSeeds) {
        scenario.seed = ids;
        if (hasANearTie(scenario))
            return false;
    }
    QFile file(QString(LAB_SOURCE_DIR "/tests/conformance/seeded-%1.yaml").arg(seed, 4, 10, QChar('0')));
    const QString head =
        QString("title: %1\nduration: %2s\n").arg(drawer.title()).arg(scenario.duration / 1s);
    if (!file.open(QIODevice::WriteOnly) || file.write((head + body).toUtf8()) < 0)
        throw std::runtime_error("cannot write " + file.fileName().toStdString());
    return true;
}

} // namespace

/// Writes scenarios that nobody chose into tests/conformance.
int main(int argc, char* argv[]) try {
    if (argc != 3) {
        std::cerr << "Usage: generate FIRST-SEED COUNT-OF-EACH-STYLE\n";
        return 2;
    }
    int seed = std::stoi(argv[1]);
    // As many of each style, though near ties are commoner in one.
    for (std::vector left(3, std::stoi(argv[2])); std::ranges::max(left) > 0; ++seed)
        if (int& ofItsStyle = left.at(seed % 3); ofItsStyle > 0 && write(seed))
            --ofItsStyle;
    std::cout << "The next unused seed is " << seed << ".\n";
    return 0;
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
