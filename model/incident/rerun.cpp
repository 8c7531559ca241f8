#include "model/incident/rerun.h"

#include "model/core/base/limits.h"
#include "model/incident/replay.h"
#include "model/whatif/script.h"

#include <set>

namespace lab::incident {

namespace {

constexpr Time troubleAt = 20s;
constexpr std::int64_t usualMembers = 3;
constexpr std::int64_t mostMembers = 100;

/// The most that one generation is seen to have had.
std::int64_t sizeOf(const Incident& incident) {
    std::int64_t most = 0;
    std::map<std::int64_t, std::set<int>> together;
    for (const Fact& fact : incident.facts) {
        if (fact.what == Fact::What::Stabilized)
            most = std::max(most, text::wholeNumber(fact.value).value_or(0));
        if (fact.is({Fact::What::Joined, Fact::What::Reconciled, Fact::What::Planned})) {
            std::set<int>& members =
                together[fact.what == Fact::What::Reconciled ? 0 : fact.number.value_or(0)];
            members.insert(fact.member);
            most = std::max(most, std::ssize(members) + std::int64_t{0});
        }
    }
    return most < 2 ? usualMembers : std::min(most, mostMembers);
}

class Rerunner {
public:
    explicit Rerunner(const Incident& incident) : m_incident(incident) {
        addGroup();
        m_config = setupAt(m_scenario, -1s).consumerConfig(ConsumerId{0});
    }

    Rerun build() && {
        m_plan.variations.emplace_back();
        switch (m_incident.cause) {
        case Cause::PollTimeout:
            slowDown();
            break;
        case Cause::SessionTimeout:
            fallSilent();
            break;
        case Cause::FencedInstance:
            group().defaults.config["group.instance.id"] = "${name}";
            addNewcomer("group.instance.id", "c1");
            vary("group.instance.id", "${name}");
            break;
        case Cause::InconsistentProtocol:
            group().defaults.config.erase("group.protocol");
            group().defaults.config["partition.assignment.strategy"] = "range";
            addNewcomer("partition.assignment.strategy", "roundrobin");
            makeNewcomerNeeded();
            vary("partition.assignment.strategy", "roundrobin, range");
            break;
        case Cause::MetadataChanged:
            act(troubleAt, action::AddPartitions{topic().name,
                                                 std::min(topic().partitions * 2, topic().partitions + 12)});
            m_scenario.producers.front().metadataMaxAge = 10s;
            m_scenario.duration = 7min;
            vary("metadata.max.age.ms", "10000");
            break;
        case Cause::CoordinatorMoved:
            act(troubleAt, action::Broker{action::Broker::Verb::Kill,
                                          setupAt(m_scenario, -1s).offsetsPartition(GroupId{0}) % 3 + 1});
            m_plan.variations = whatif::fourWays();
            break;
        case Cause::OffsetReset:
            missRecords();
            break;
        case Cause::MemberJoined:
        case Cause::MemberLeft:
        case Cause::Unknown:
            m_plan.trials = {m_incident.cause == Cause::MemberJoined ? whatif::Trial::ScaleUp
                                                                     : whatif::Trial::Deploy};
            m_plan.variations = whatif::fourWays();
            break;
        }
        if (m_incident.cause != Cause::OffsetReset)
            whatif::settle(m_scenario, group().id);
        return {std::move(m_scenario), std::move(m_plan)};
    }

private:
    GroupSpec& group() { return m_scenario.groups.front(); }
    TopicSpec& topic() { return m_scenario.topics.front(); }
    void act(Time at, Action action) { m_scenario.timeline.push_back({at, std::move(action)}); }
    void vary(const std::string& key, const std::string& value) {
        m_plan.variations.push_back({{}, {{key, value}}});
    }
    static std::string millis(Time length) {
        return std::to_string(std::min<std::int64_t>(length / 1ms, std::numeric_limits<int>::max()));
    }

    void addGroup() {
        const std::int64_t members = sizeOf(m_incident);
        m_scenario.title = m_incident.group;
        m_scenario.duration = 3min;
        m_scenario.topics = topicsOf(m_incident);
        if (m_scenario.topics.empty())
            m_scenario.topics.push_back({"events", 6});
        // A member's log shows only its own partitions.
        if (m_scenario.topics.size() == 1)
            topic().partitions = std::max(topic().partitions, static_cast<int>(members));
        GroupSpec& spec = m_scenario.groups.emplace_back(
            GroupSpec{m_incident.group.empty() ? "my-group" : m_incident.group});
        spec.defaults.subscribe.emplace();
        for (const TopicSpec& each : m_scenario.topics) {
            spec.defaults.subscribe->push_back(each.name);
            m_scenario.producers.push_back({each.name, each.name, each.partitions * oneRecordPerSecond});
        }
        for (std::int64_t number = 1; number <= members; ++number)
            spec.consumers.push_back({"c" + std::to_string(number)});
        adoptSettings();
    }

    /// A log also lists settings that its protocol or client does not use, and that the model would refuse.
    void adoptSettings() {
        Overrides& own = group().defaults;
        const auto adopt = [&](ConfigPatch& patch, const std::string& key, const std::string& value) {
            patch[key] = value;
            if (whatif::check(m_scenario, false))
                patch.erase(key);
        };
        for (const Fact& fact : m_incident.facts)
            if (fact.program == Fact::Program::librdkafka || fact.program == Fact::Program::Spring)
                own.app["client"] = fact.program == Fact::Program::Spring ? "spring" : "librdkafka";
        if (m_incident.kip848)
            adopt(own.config, "group.protocol", "consumer");
        if (std::ranges::any_of(m_incident.members, &Member::isStatic))
            adopt(own.config, "group.instance.id", "${name}");
        // Twice, as one timeout may have to wait for another to be lowered.
        for (int pass = 0; pass < 2; ++pass)
            for (const auto& [key, value] : m_incident.settings()) {
                if (key == "session.timeout.ms" && text::wholeNumber(value) < 6'000)
                    adopt(m_scenario.cluster.config, "group.min.session.timeout.ms", value);
                adopt(own.config, key, value);
            }
    }

    void addNewcomer(const std::string& key, const std::string& value) {
        act(troubleAt, action::Add{group().id, "newcomer", {{{key, value}}}});
    }

    /// It is to take over from a member of a group that has little to spare.
    void makeNewcomerNeeded() {
        std::int64_t partitions = 0;
        for (const TopicSpec& each : m_scenario.topics)
            partitions += each.partitions;
        const std::int64_t share = (partitions - 1) / std::ssize(group().consumers) + 1;
        group().defaults.app["processing"] = text::spelled(std::max<Time>(900ms / share, 1ms));
        act(troubleAt, action::Process{action::Process::Verb::Stop, "c1"});
    }

    /// A burst fills a batch, and that takes as long as the log says, or else a fifth more than it may.
    void slowDown() {
        const Time allowed = std::min<Time>(m_config.maxPollInterval, 24h);
        Time batch = allowed + allowed / 5;
        for (const Fact& fact : m_incident.facts)
            if (fact.what == Fact::What::Overrun && fact.number && !m_config.rdkafka)
                batch = allowed + std::clamp<Time>(*fact.number * 1ms, 1s, 24h);
        m_scenario.duration = troubleAt + 4 * batch + 2min;
        if (m_config.rdkafka) {
            act(troubleAt, action::Process{action::Process::Verb::Hang, "c1"});
            act(troubleAt + batch, action::Process{action::Process::Verb::Resume, "c1"});
        } else {
            const std::int64_t records = m_config.maxPollRecords;
            const Time each = std::max<Time>(batch / records / 1ms * 1ms + 1ms, 1ms);
            group().defaults.app["processing"] = text::spelled(each);
            // Apart from the burst, the group is a fifth as busy as it can be.
            for (ProducerSpec& producer : m_scenario.producers)
                producer.rate = oneRecordPerSecond * 200'000 / each.count() * std::ssize(group().consumers) /
                                std::ssize(m_scenario.producers);
            act(troubleAt, action::Produce{topic().name, records + records / 2, {}, 0});
            if (records > 1)
                vary("max.poll.records",
                     std::to_string(std::max<std::int64_t>(records * allowed / batch / 2, 1)));
        }
        vary("max.poll.interval.ms", millis(2 * batch));
    }

    /// One that logs again afterwards was only paused or cut off.
    void fallSilent() {
        const bool returns = std::ranges::any_of(m_incident.facts, [](const Fact& fact) {
            return fact.is({Fact::What::NotAMember, Fact::What::SessionTimeout});
        });
        const bool classic = !group().defaults.config.contains("group.protocol");
        const Time session = classic ? std::min<Time>(m_config.sessionTimeout, 10min) : 45s;
        const char* key = classic ? "session.timeout.ms" : "consumer.session.timeout.ms";
        m_scenario.duration += 2 * session;
        if (returns) {
            act(troubleAt, action::Process{action::Process::Verb::Freeze, "c1", session + session / 8});
            vary(key, millis(classic ? 2 * session : 60s));
        } else {
            act(troubleAt, action::Process{action::Process::Verb::Kill, "c1"});
            if (classic && session > 10s && m_config.heartbeatInterval < 10s)
                vary(key, "10000");
        }
        m_plan.variations.push_back({classic ? whatif::Way::Cooperative : whatif::Way::Static});
    }

    void missRecords() {
        group().defaults.config.try_emplace("auto.offset.reset", "latest");
        vary("auto.offset.reset",
             group().defaults.config["auto.offset.reset"] == "earliest" ? "latest" : "earliest");
        if (std::ranges::count(m_incident.findings, Claim::Kind::OutOfRange, &Claim::kind) == 0) {
            topic().records = {100};
            return;
        }
        // Days would show nothing more than minutes do.
        topic().config = {{"retention.ms", "60000"}, {"segment.ms", "10000"}};
        m_scenario.cluster.config["log.retention.check.interval.ms"] = "5000";
        for (const auto& [at, verb] :
             {std::pair<Time, action::Process::Verb>(troubleAt, action::Process::Verb::Stop),
              {troubleAt + 2min, action::Process::Verb::Start}})
            for (const ConsumerSpec& consumer : group().consumers)
                act(at, action::Process{verb, consumer.name});
        m_scenario.duration = 5min;
        vary("retention.ms", "600000");
    }

    const Incident& m_incident;
    Scenario m_scenario;
    whatif::Plan m_plan;
    ConsumerConfig m_config;
};

} // namespace

Rerun rerun(const Incident& incident) {
    return Rerunner(incident).build();
}

} // namespace lab::incident
