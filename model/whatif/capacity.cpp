#include "model/whatif/capacity.h"

#include "model/core/base/limits.h"
#include "model/core/base/text.h"
#include "model/core/scenario/partitioner.h"

#include <numeric>
#include <set>

namespace lab::whatif {
namespace {

/// How busy the busiest consumer may be, in percent: first with room to catch up in, and then barely.
constexpr std::array loadLimits{75, 90};
constexpr Rate anyRate = 1000 * oneRecordPerSecond * limits::recordsPerSecond;

void addRates(std::vector<Rate>& rates, Rate rate, const KeySpec& keys) {
    const std::vector<std::int64_t> weights = partitionWeights(keys, static_cast<int>(rates.size()));
    const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{});
    // Large weights are scaled down first, so that the product stays within 64 bits.
    const std::int64_t scale = total / 4'000'000 + 1;
    for (std::size_t at = 0; at < rates.size(); ++at)
        rates[at] += rate * (weights[at] / scale) / (total / scale);
}

Rate throughputOf(const Settings& settings, Time latency) {
    const ConsumerConfig config = resolveConsumerConfig(settings.config, settings.app);
    const AppConfig app = resolveAppConfig(settings.app, config);
    Time each = app.processing;
    if (app.commit == CommitMode::EachRecord)
        each += 2 * latency;
    else if (app.commit == CommitMode::Sync || app.commit == CommitMode::BeforeProcessing)
        each += 2 * latency / config.maxPollRecords;
    return app.processing == 0s
               ? anyRate
               : std::max<Rate>(
                     oneRecordPerSecond * std::max(app.workers, 1) * Time(1s).count() / each.count(), 1);
}

Rate sumOfLargest(std::vector<Rate> rates, std::int64_t count) {
    const auto end =
        rates.begin() + static_cast<std::ptrdiff_t>(std::min<std::int64_t>(count, std::ssize(rates)));
    std::ranges::nth_element(rates, end, std::greater());
    return std::accumulate(rates.begin(), end, Rate{});
}

/// Whether the present consumers hold all their partitions, with no rebalance under way.
bool isAtRest(const World& world, GroupId group) {
    const std::vector<ConsumerId> present = presentConsumers(world, group);
    const auto holdsItsOwn = [&](ConsumerId id) {
        const auto& topics = world.setup().consumers()[id].settings.subscribe;
        return world.consumers()[id].running() &&
               std::ranges::all_of(world.metrics().consumer(id).held, [&](TopicPartition each) {
                   return std::ranges::binary_search(topics, each.topic);
               });
    };
    return world.groups()[group].state == GroupState::Stable &&
           world.groups()[group].members.size() == present.size() &&
           world.metrics().group(group).unreadPartitions == 0 && std::ranges::all_of(present, holdsItsOwn);
}

} // namespace

std::vector<ConsumerId> presentConsumers(const World& world, GroupId group) {
    std::vector<ConsumerId> present = world.setup().groups()[group].consumers;
    std::erase_if(present, [&](ConsumerId id) {
        const Consumer& consumer = world.consumers()[id];
        return !consumer.running() && !consumer.restartAfter && !world.agenda().isSet(consumer.start);
    });
    return present;
}

Capacity::Capacity(const World& world, GroupId group) : m_world(&world) {
    const Setup& setup = world.setup();
    for (const ConsumerId id : presentConsumers(world, group)) {
        const ConsumerSetup& each = setup.consumers()[id];
        m_readers.push_back({id, each.process, static_cast<int>(each.processMembers.size()), each.settings});
        for (const TopicId topic : each.settings.subscribe)
            m_rates[topic].resize(setup.topics()[topic].partitions);
    }
    setPartitions(0);
    weigh();
    findOwners(group);
}

void Capacity::findOwners(GroupId group) {
    if (isAtRest(*m_world, group)) {
        std::set<TopicPartition> taken;
        for (Reader& reader : m_readers)
            for (const TopicPartition each : m_world->metrics().consumer(reader.id).held)
                if (taken.insert(each).second)
                    reader.owned.push_back(each);
    } else {
        // The other assignors balance the counts as roundrobin does.
        std::vector<MemberSubscription> members;
        members.reserve(m_readers.size());
        for (const Reader& reader : m_readers)
            members.push_back(
                {std::to_string(limits::consumers + members.size()), {}, {reader.settings.subscribe}});
        for (const MemberAssignment& share :
             assign(m_byRange ? Assignor::Range : Assignor::RoundRobin, members, m_world->metadata()))
            m_readers.at(std::stoi(share.memberId) - limits::consumers).owned = share.partitions;
    }
    for (Reader& reader : m_readers)
        for (const TopicPartition each : reader.owned)
            reader.sent += m_rates.at(each.topic).at(each.partition);
}

/// 0 keeps each topic's number.
void Capacity::setPartitions(int count) {
    const Setup& setup = m_world->setup();
    for (auto& [topic, rates] : m_rates) {
        rates.assign(count == 0 ? rates.size() : count, 0);
        for (const ProducerSpec& producer : setup.producers())
            if (producer.topic == setup.topics()[topic].name)
                addRates(rates, producer.rate, m_evenKeys ? KeySpec() : producer.keys);
    }
}

void Capacity::weigh() {
    const Reader* last = nullptr;
    for (Reader& reader : m_readers) {
        reader.most = last && last->settings == reader.settings
                          ? last->most
                          : throughputOf(reader.settings, m_world->setup().cluster().latency);
        last = &reader;
    }
    const ConsumerConfig config = resolveConsumerConfig(m_readers.front().settings.config, {});
    m_byRange = config.classic()
                    ? config.assignors.front() == Assignor::Range
                    : config.remoteAssignor.value_or(m_world->brokerConfig().assignors.front()) ==
                          ServerAssignor::Range;
}

void Capacity::apply(const Change& change) {
    if (change.key == "partitions")
        setPartitions(static_cast<int>(text::wholeNumber(change.value.value_or("")).value_or(0)));
    for (Reader& reader : m_readers) {
        // Who gets what is then open.
        if (change.key == "partitions" || change.key == "partition.assignment.strategy" ||
            change.key == "group.remote.assignor")
            reader.sent = 0;
        if (findSetting(ConfigScope::Consumer, change.key))
            applyPatch(reader.settings.config, {{change.key, change.value}});
        if (findSetting(ConfigScope::App, change.key))
            applyPatch(reader.settings.app, {{change.key, change.value}});
    }
}

const Capacity::Reader* Capacity::overloaded() const {
    const Reader& worst =
        *std::ranges::max_element(m_readers, {}, [](const Reader& r) { return r.sent - r.most; });
    // Within a hundredth, it takes too long to tell.
    return worst.sent - worst.most > worst.most / 100 ? &worst : nullptr;
}

std::vector<std::string> Capacity::stragglers() const {
    std::map<std::vector<TopicId>, std::vector<Rate>> peers;
    for (const Reader& reader : m_readers)
        peers.try_emplace(reader.settings.subscribe);
    for (auto& [topics, speeds] : peers) {
        for (const Reader& reader : m_readers)
            if (std::ranges::includes(reader.settings.subscribe, topics))
                speeds.push_back(reader.most);
        std::ranges::sort(speeds);
    }
    std::vector<std::string> slow;
    for (const Reader& reader : m_readers)
        if (const auto& speeds = peers[reader.settings.subscribe];
            2 * reader.most <= speeds[speeds.size() / 2] && (slow.empty() || slow.back() != reader.process))
            slow.push_back(reader.process);
    return slow;
}

bool Capacity::hasKeys(const std::function<bool(KeySpec::Mode)>& suits) const {
    const Setup& setup = m_world->setup();
    return std::ranges::any_of(setup.producers(), [&](const ProducerSpec& producer) {
        return producer.rate > 0 && m_rates.contains(setup.topicId(producer.topic)) &&
               suits(producer.keys.mode);
    });
}

std::size_t Capacity::processCount() const {
    std::size_t count = 0;
    for (std::size_t at = 0; at < m_readers.size(); ++at)
        count += at == 0 || m_readers[at].process != m_readers[at - 1].process;
    return count;
}

int Capacity::widestTopic() const {
    std::size_t widest = 0;
    for (const auto& [topic, rates] : m_rates)
        widest = std::max(widest, rates.size());
    return static_cast<int>(widest);
}

/// As newcomers() does: in turn like the first of each subscription.
void Capacity::grow(std::size_t processes) {
    std::vector<Reader> models;
    for (const Reader& reader : m_readers)
        if (std::ranges::none_of(models, [&](const Reader& each) {
                return each.settings.subscribe == reader.settings.subscribe;
            }))
            models.push_back(reader);
    for (std::size_t added = 0; added < processes; ++added) {
        Reader& model = models[added % models.size()];
        // No consumer has a name with a line break.
        model.process = '\n' + std::to_string(added);
        m_readers.insert(m_readers.end(), model.concurrency, model);
    }
}

/// Whether each would, even if the assignor gave it the busiest partitions.
bool Capacity::copes(int percent) const {
    // Records without keys come in lumps, which pile up in a consumer that has little time to spare.
    if (!m_evenKeys && hasKeys([](KeySpec::Mode mode) { return mode == KeySpec::Mode::None; }))
        percent = std::min(percent, loadLimits.front());
    std::map<std::vector<TopicId>, Rate> slowest;
    std::map<TopicId, std::int64_t> subscribers;
    for (const Reader& reader : m_readers) {
        Rate& most = slowest.try_emplace(reader.settings.subscribe, reader.most).first->second;
        most = std::min(most, reader.most);
        for (const TopicId topic : reader.settings.subscribe)
            ++subscribers[topic];
    }
    std::int64_t partitions = 0;
    for (const auto& [topic, rates] : m_rates)
        partitions += std::ssize(rates);
    return std::ranges::all_of(slowest, [&](const auto& entry) {
        std::vector<Rate> all;
        std::int64_t count = 0;
        Rate sent = 0;
        for (const TopicId topic : entry.first) {
            const std::vector<Rate>& rates = m_rates.at(topic);
            const std::int64_t share = sharedAmong(std::ssize(rates), subscribers[topic]);
            all.insert(all.end(), rates.begin(), rates.end());
            count += share;
            sent += sumOfLargest(rates, share);
        }
        // The other assignors even out the counts, so one with few topics can get more than its share of
        // them.
        if (!m_byRange)
            sent = sumOfLargest(all, std::max(slowest.size() > 1 ? count : 0,
                                              sharedAmong(partitions, std::ssize(m_readers))));
        return sent * 100 <= entry.second * percent;
    });
}

std::int64_t Capacity::membersNeeded() const {
    Rate sent = 0;
    for (const auto& [topic, rates] : m_rates)
        sent = std::accumulate(rates.begin(), rates.end(), sent);
    return std::max<std::int64_t>(
        sharedAmong(sent * 100 / loadLimits.front(), std::ranges::min(m_readers, {}, &Reader::most).most),
        std::ssize(m_readers));
}

Changes Capacity::changesTo(const Capacity& grown) const {
    Changes changes;
    if (grown.processCount() > processCount())
        changes.push_back({"consumers", std::to_string(grown.processCount())});
    if (grown.m_rates != m_rates)
        changes.push_back({"partitions", std::to_string(grown.widestTopic())});
    const bool classic = resolveProtocol(m_readers.front().settings.config) == GroupProtocol::Classic;
    const BrokerConfig& broker = m_world->brokerConfig();
    if (std::ssize(grown.m_readers) > (classic ? broker.maxGroupSize : broker.consumerMaxGroupSize))
        changes.push_back(
            {classic ? "group.max.size" : "group.consumer.max.size", std::to_string(grown.m_readers.size())});
    return changes;
}

std::optional<Changes> Capacity::withMoreConsumers(std::size_t fewest, int percent) const {
    std::size_t partitions = 0;
    for (const auto& [topic, rates] : m_rates)
        partitions = m_byRange ? std::max(partitions, rates.size()) : partitions + rates.size();
    for (std::size_t more = fewest;; more += 1 + more / 32) {
        Capacity grown = *this;
        grown.grow(more);
        if (more > 0 && grown.m_readers.size() > std::min<std::size_t>(partitions, limits::consumers))
            return std::nullopt;
        if (grown.copes(percent))
            return changesTo(grown);
    }
}

std::optional<Changes> Capacity::withMorePartitions(std::size_t fewest, int percent,
                                                    std::int64_t mostMembers) const {
    for (std::size_t more = fewest;; more += 1 + more / 16) {
        Capacity grown = *this;
        grown.grow(more);
        const auto members = static_cast<int>(grown.m_readers.size());
        if (members > std::min<std::int64_t>(mostMembers, limits::consumers))
            return std::nullopt;
        // A topic can only gain partitions.
        grown.setPartitions(std::max(members, widestTopic()));
        if (grown.copes(percent))
            return changesTo(grown);
    }
}

Changes Capacity::roomFor(const Changes& fix, bool anyOwners) const {
    Capacity fixed = *this;
    for (const Change& change : fix)
        fixed.apply(change);
    fixed.weigh();
    if (!fixed.overloaded() && (!anyOwners || fixed.copes(99)))
        return {};

    Changes room;
    for (const std::string& process : fixed.stragglers()) {
        room.push_back({"without", process});
        std::erase_if(fixed.m_readers, [&](const Reader& reader) { return reader.process == process; });
    }
    // Owners that no assignor would pick are set right by the rebalance that a newcomer brings.
    const std::size_t fewest = room.empty() && fixed.overloaded() && fixed.copes(loadLimits.back()) ? 1 : 0;
    const auto search = [&](std::int64_t mostMembers) {
        std::optional<Changes> found;
        for (const int percent : loadLimits)
            found = found ? found : fixed.withMoreConsumers(fewest, percent);
        for (const int percent : loadLimits)
            found = found ? found : fixed.withMorePartitions(fewest, percent, mostMembers);
        return found;
    };
    // Far more consumers than the load needs, only to part a few busy keys, is no advice.
    std::optional<Changes> found = search(4 * fixed.membersNeeded());
    if (!found) {
        fixed.m_evenKeys = true;
        fixed.setPartitions(0);
        if (hasKeys([](KeySpec::Mode mode) {
                return mode != KeySpec::Mode::Even && mode != KeySpec::Mode::None;
            }))
            room.push_back({"keys", "even"});
        found = search(limits::consumers);
    }
    // Kafka can run more than the lab.
    const std::int64_t threads = fixed.m_readers.front().concurrency;
    const std::int64_t processes = sharedAmong(fixed.membersNeeded(), threads);
    const std::int64_t partitions = std::max<std::int64_t>(processes * threads, fixed.widestTopic());
    const Changes beyond{{"consumers", std::to_string(processes)},
                         {"partitions", std::to_string(partitions)}};
    std::ranges::copy(found.value_or(beyond), std::back_inserter(room));
    return room;
}

} // namespace lab::whatif
