#include "tests/conformance/comparer.h"

#include "app/words/wording.h"
#include "model/sim/world/world.h"

#include <QRegularExpression>

#include <numeric>

namespace lab::conformance {
namespace {

/// What a real machine may add to the wait for the next heartbeat.
constexpr Time schedulingAllowance = 500ms;
/// A producer's tick and a fetch, by which a record may fall on the other side of a commit or a kill.
constexpr Time recordAllowance = 250ms;

QString seconds(Time time) {
    return QString::number(std::chrono::duration<double>(time).count(), 'f', 3) + " s";
}

template <class Value>
QStringList keysOfBoth(const QMap<QString, Value>& a, const QMap<QString, Value>& b) {
    QStringList keys = a.keys() + b.keys();
    keys.removeDuplicates();
    return keys;
}

qint64 sum(const Offsets& offsets) {
    return std::accumulate(offsets.begin(), offsets.end(), qint64{0});
}

QString listed(const Offsets& offsets) {
    QStringList parts;
    for (const auto& [partition, offset] : offsets.asKeyValueRange())
        parts << partition + u'=' + QString::number(offset);
    return u'{' + parts.join(", ") + u'}';
}

/// Hosts and ports are the machine's. The padding is kept, so that the columns are still compared.
QString withoutAddresses(QString text) {
    static const QRegularExpression address(R"((/\d+\.\d+\.\d+\.\d+ +)|(\S+:\d+  (\(\d+\)) +))");
    for (auto matches = address.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        text.replace(match.capturedStart(), match.capturedLength(),
                     ("ADDRESS" + match.captured(3)).leftJustified(match.capturedLength()));
    }
    return text;
}

/// Drops the columns between PARTITION and CONSUMER-ID from the rows of an offsets table.
QString withoutOffsets(const QString& text) {
    QStringList lines = text.split(u'\n');
    static const QRegularExpression titles("(LEADER-EPOCH +)?CURRENT-OFFSET +LOG-END-OFFSET +LAG +");
    const QRegularExpressionMatch columns = titles.match(lines.value(1));
    for (qsizetype row = 2; columns.hasMatch() && row < lines.size(); ++row)
        lines[row].remove(columns.capturedStart(), columns.capturedLength());
    return lines.join(u'\n');
}

class Comparer {
public:
    Comparer(const Recording& recording, const Account& model)
        : m_recording(recording), m_kafka(recording.account), m_model(model) {
        const Scenario& scenario = recording.scenario;
        EventSink sink;
        World world(scenario, sink);
        // Every consumer is known, with its last settings, only once the timeline has run.
        world.runUntil(scenario.duration, scenario.timeline, sink);
        const Setup& setup = world.setup();
        for (const Consumer& consumer : world.consumers()) {
            m_timeRule = std::max(m_timeRule,
                                  setup.consumerConfig(consumer.id).heartbeatInterval + schedulingAllowance);
            m_groupOf[qs(setup.consumers()[consumer.id].name)] = qs(setup.groups()[consumer.group].name);
        }
        for (const ProducerSpec& producer : scenario.producers) {
            if (producer.keys.mode != KeySpec::Mode::Even)
                m_randomTopics << qs(producer.topic);
            if (producer.keys.mode == KeySpec::Mode::None)
                m_stickyTopics << qs(producer.topic);
        }
        for (const TimedAction& timed : scenario.timeline)
            if (const auto* action = std::get_if<action::Broker>(&timed.action)) {
                Time& first = action->verb == action::Broker::Verb::Kill ? m_brokerKilled : m_brokerStarted;
                first = std::min(first, timed.at);
            }
    }

    Comparison run() {
        for (const QString& list : keysOfBoth(m_kafka.happenings, m_model.happenings))
            compareHappenings(list, withoutRetries(m_kafka.happenings[list]),
                              withoutRetries(m_model.happenings[list]));
        compareLogs();
        for (const QString& name : keysOfBoth(m_kafka.consumers, m_model.consumers)) {
            const qint64 slack = slackOf(m_groupOf.value(name));
            compareProcessing(consumerList(name), m_kafka.consumers[name], m_model.consumers[name], slack);
            compareCommits(consumerList(name), m_kafka.consumers[name].commits,
                           m_model.consumers[name].commits, slack);
        }
        for (const QString& name : keysOfBoth(m_kafka.groups, m_model.groups))
            compareGroup(groupList(name), m_kafka.groups[name], m_model.groups[name], slackOf(name));
        for (std::size_t index = 0; index < m_kafka.descriptions.size(); ++index)
            compareDescription(m_kafka.descriptions[index], m_model.descriptions.at(index).output);
        return m_result;
    }

private:
    void differ(const QString& subject, const QString& kafka, const QString& model) {
        m_result.differences
            << QStringLiteral("%1: Kafka has %2, the model has %3").arg(subject, kafka, model);
    }

    [[nodiscard]] bool inTime(Time kafka, Time model) const {
        return std::chrono::abs(kafka - model) <= m_timeRule;
    }

    /// As many records as the group handles in the time by which the two runs were apart.
    [[nodiscard]] qint64 slackOf(const QString& group) const {
        const Time worth = m_recording.paces.value(group) * (m_result.skew + recordAllowance);
        return std::chrono::ceil<std::chrono::seconds>(worth).count();
    }

    /// Where a producer picks partitions at random, only a topic's total means anything.
    [[nodiscard]] Offsets pooled(const Offsets& offsets) const {
        Offsets pools;
        for (const auto& [partition, offset] : offsets.asKeyValueRange()) {
            const QString topic = partition.section(u'-', 0, -2);
            pools[m_randomTopics.contains(topic) ? topic : partition] += offset;
        }
        return pools;
    }

    /// How often a JoinGroup is sent to a dead broker depends on back-offs, which are random.
    [[nodiscard]] std::vector<Happening> withoutRetries(std::vector<Happening> all) const {
        const auto repeats = [&](const Happening& first, const Happening& next) {
            return next.at > m_brokerKilled && first.text == "join" && next.text == "join";
        };
        all.erase(std::unique(all.begin(), all.end(), repeats), all.end());
        return all;
    }

    /// A broker takes seconds to start, and gets its groups back at a check whose phase is arbitrary.
    [[nodiscard]] bool followsBrokerStart(const Happening& happening) const {
        return happening.at >= m_brokerStarted && happening.text.startsWith("loaded");
    }

    void compareHappenings(const QString& list, const std::vector<Happening>& kafka,
                           const std::vector<Happening>& model) {
        const auto shown = [](const std::vector<Happening>& all, std::size_t index) {
            return index < all.size() ? u'"' + all[index].text + "\" at " + seconds(all[index].at)
                                      : "nothing more";
        };
        for (std::size_t index = 0; index < std::max(kafka.size(), model.size()); ++index) {
            if (index == kafka.size() || index == model.size() || kafka[index].text != model[index].text)
                return differ(list, shown(kafka, index), shown(model, index));
            if (followsBrokerStart(kafka[index]) && followsBrokerStart(model[index]))
                continue;
            if (!inTime(kafka[index].at, model[index].at))
                return differ(list, shown(kafka, index), shown(model, index));
            m_result.skew = std::max(m_result.skew, std::chrono::abs(kafka[index].at - model[index].at));
        }
    }

    void compareLogs() {
        if (m_kafka.logStarts != m_model.logStarts)
            differ("log starts", listed(m_kafka.logStarts), listed(m_model.logStarts));
        if (pooled(m_kafka.logEnds) != pooled(m_model.logEnds) ||
            m_kafka.logEnds.keys(0).size() != m_model.logEnds.keys(0).size())
            differ("log ends", listed(m_kafka.logEnds), listed(m_model.logEnds));
        else if (stays(m_kafka.logEnds) != stays(m_model.logEnds))
            differ("records without keys", listed(m_kafka.logEnds), listed(m_model.logEnds));
    }

    /// Which partitions a producer without keys picks is chance, but how long it stays with each is not.
    [[nodiscard]] QList<qint64> stays(const Offsets& ends) const {
        QList<qint64> lengths;
        for (const auto& [partition, end] : ends.asKeyValueRange())
            if (m_stickyTopics.contains(partition.section(u'-', 0, -2)))
                lengths << end;
        std::ranges::sort(lengths);
        return lengths;
    }

    /// A count may be off by the slack, but none is never the same as some.
    void compareCounts(const QString& subject, const Offsets& kafka, const Offsets& model, qint64 slack) {
        for (const QString& key : keysOfBoth(kafka, model)) {
            const qint64 off = std::abs(kafka[key] - model[key]);
            if (off > slack || (kafka[key] == 0) != (model[key] == 0) ||
                kafka.contains(key) != model.contains(key))
                return differ(subject, listed(kafka), listed(model));
            m_result.recordsOff = std::max(m_result.recordsOff, off);
        }
    }

    void compareProcessing(const QString& who, const ConsumerAccount& kafka, const ConsumerAccount& model,
                           qint64 slack) {
        compareCounts(who + ", records processed", pooled(kafka.processed), pooled(model.processed), slack);
        if (kafka.processed.empty() || model.processed.empty())
            return;
        if (!inTime(kafka.firstProcessed, model.firstProcessed) ||
            !inTime(kafka.lastProcessed, model.lastProcessed))
            differ(who + ", processing",
                   seconds(kafka.firstProcessed) + " to " + seconds(kafka.lastProcessed),
                   seconds(model.firstProcessed) + " to " + seconds(model.lastProcessed));
    }

    /// Each commit needs a counterpart, unless the time rule would let that fall after the end of the run.
    void compareCommits(const QString& who, const std::vector<Commits>& kafka,
                        const std::vector<Commits>& model, qint64 slack) {
        const Time lastCertain = m_recording.scenario.duration - m_timeRule;
        for (const Commits& real : kafka) {
            const auto repeats = [&](const Commits& commit) {
                return inTime(real.until, commit.at) && real.offsets.keys() == commit.offsets.keys() &&
                       std::abs(sum(real.offsets) - sum(commit.offsets)) <= slack;
            };
            if (real.until <= lastCertain && std::ranges::none_of(model, repeats))
                return differ(who, "a commit of " + listed(real.offsets) + " at " + seconds(real.until),
                              "none like it");
        }
        for (const Commits& commit : model) {
            const auto near = [&](const Commits& real) {
                return inTime(std::clamp(commit.at, real.at, real.until), commit.at);
            };
            if (commit.at <= lastCertain && std::ranges::none_of(kafka, near))
                return differ(who, "no commit near " + seconds(commit.at), listed(commit.offsets));
        }
    }

    void compareGroup(const QString& who, const GroupAccount& kafka, const GroupAccount& model,
                      qint64 slack) {
        if (kafka.coordinator != model.coordinator)
            differ(who + ", coordinator", QString::number(kafka.coordinator),
                   QString::number(model.coordinator));
        compareCounts(who + ", committed", pooled(kafka.committed), pooled(model.committed), slack);
        compareCounts(who + ", record fates", kafka.fates, model.fates, slack);
    }

    void compareDescription(const Description& kafka, const ToolOutput& model) {
        // Offsets that differ within their slack have been judged already.
        const bool sameOffsets =
            m_kafka.logEnds == m_model.logEnds &&
            m_kafka.groups[kafka.group].committed == m_model.groups[kafka.group].committed;
        const auto comparable = [&](const ToolOutput& output) {
            return "\nstdout:\n" + withoutAddresses(sameOffsets ? output.out : withoutOffsets(output.out)) +
                   "stderr:\n" + output.err;
        };
        if (comparable(kafka.output) != comparable(model))
            differ("describe " + kafka.group + u' ' + kafka.options.join(u' '), comparable(kafka.output),
                   comparable(model));
    }

    const Recording& m_recording;
    const Account& m_kafka;
    const Account& m_model;
    Time m_timeRule{};
    /// The first time that each happens.
    Time m_brokerKilled = never;
    Time m_brokerStarted = never;
    QMap<QString, QString> m_groupOf;
    QStringList m_randomTopics;
    QStringList m_stickyTopics;
    Comparison m_result;
};

} // namespace

Comparison compare(const Recording& kafka, const Account& model) {
    return Comparer(kafka, model).run();
}

} // namespace lab::conformance
