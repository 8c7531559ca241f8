#include "app/features/course/facts.h"

#include "app/formats/report.h"
#include "app/formats/yaml_tree.h"
#include "app/words/names.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"
#include "model/core/scenario/partitioner.h"
#include "model/run/summary.h"

#include <algorithm>

namespace lab {
namespace {

template <class Items, class Amount>
Figure sumOf(const Items& items, Amount amount) {
    std::int64_t sum = 0;
    for (const auto& item : items)
        sum += static_cast<std::int64_t>(amount(item));
    return Figure::of(sum);
}

Figure offsetOrNone(Offset offset) {
    return offset == noOffset ? Figure{} : Figure::of(offset);
}

} // namespace

Figure Facts::of(const Expression& fact, const History& history) {
    static const Catalog catalog = [] {
        Catalog all = ofRecords();
        all.merge(ofMembers());
        all.merge(ofTime());
        return all;
    }();
    if (const auto found = catalog.find(fact.name); found != catalog.end())
        return found->second(Facts(fact, history));
    std::vector<std::string> names;
    for (const auto& [name, function] : catalog)
        names.push_back(name.toStdString());
    const QString nearest = qs(text::nearest(fact.name.toStdString(), names));
    throw Diagnostic{fact.line, nearest.isEmpty()
                                    ? tr("unknown fact '%1'; a word needs single quotes").arg(fact.name)
                                    : tr("unknown fact '%1'; did you mean '%2'?").arg(fact.name, nearest)};
}

std::optional<TopicPartition> Facts::partitionNamed(const QString& name, const World& world) {
    bool isNumber = false;
    const TopicPartition partition{world.setup().topicId(name.section(u'-', 0, -2).toStdString()),
                                   name.section(u'-', -1).toInt(&isNumber)};
    if (isNumber && partition.topic.valid() &&
        partition.partition < world.metadata()[partition.topic].partitions())
        return partition;
    return std::nullopt;
}

Facts::Facts(const Expression& fact, const History& history) : m_fact(fact), m_history(history) {
    static const QStringList takeAWord{"count", "first", "last", "config", "partition_of", "caught_up"};
    QStringList names = fact.arguments;
    if (takeAWord.contains(fact.name)) {
        if (names.empty())
            refuse(tr("%1 needs an argument").arg(fact.name));
        m_word = names.takeFirst();
    }
    const Setup& setup = world().setup();
    for (const QString& name : names) {
        const std::string plain = name.toStdString();
        if (const GroupId group = setup.groupId(plain); group.valid())
            m_group = group;
        else if (const ConsumerId consumer = setup.consumerId(plain); consumer.valid())
            m_consumer = consumer;
        else if (const TopicId topic = setup.topicId(plain); topic.valid())
            m_topic = topic;
        else if (m_partition = partitionNamed(name, world()); !m_partition)
            refuse(tr("there is no group, consumer, topic or partition '%1' at this moment")
                       .arg(Wording::excerpt(name.toStdString())));
    }
    if (!m_group.valid())
        m_group = m_consumer.valid() ? consumer().group : GroupId{0};
}

Facts::Catalog Facts::ofRecords() {
    using F = const Facts&;
    static constexpr auto fate = [](F f, std::int64_t RecordTotals::*total,
                                    RangeSet Fates::OfPartition::*set) {
        const Fates fates(f.world(), f.group().id);
        return Figure::of(f.m_partition ? (fates.of(*f.m_partition).*set).count() : fates.totals().*total);
    };
    static constexpr auto ends = [](F f) {
        std::vector<Offset> all;
        for (const TopicPartition partition : f.partitions())
            all.push_back(f.world().logs()[partition].end);
        return all;
    };
    return {
        {"end", [](F f) { return sumOf(ends(f), std::identity()); }},
        {"longest_log", [](F f) { return Figure::of(std::ranges::max(ends(f))); }},
        {"shortest_log", [](F f) { return Figure::of(std::ranges::min(ends(f))); }},
        {"used_partitions", [](F f) { return sumOf(ends(f), [](Offset end) { return end > 0; }); }},
        {"start",
         [](F f) {
             return sumOf(f.partitions(), [&](TopicPartition p) { return f.world().logs()[p].start; });
         }},
        {"partitions", [](F f) { return Figure::of(f.world().metadata()[f.topic()].partitions()); }},
        {"partition_of",
         [](F f) {
             const TopicPartition partition{
                 f.topic(),
                 partitionForKey(f.m_word.toStdString(), f.world().metadata()[f.topic()].partitions())};
             return Figure{Figure::Kind::Words,
                           0,
                           {qs(f.world().setup().nameOf(partition))},
                           Names(f.world().setup()).of(partition)};
         }},
        {"rate",
         [](F f) {
             const Figure rate = sumOf(f.world().setup().producers(), [&](const ProducerSpec& producer) {
                 return !f.m_topic.valid() || f.world().setup().topicId(producer.topic) == f.m_topic
                            ? producer.rate
                            : 0;
             });
             return Figure::of(rate.number / oneRecordPerSecond);
         }},
        {"committed",
         [](F f) { return offsetOrNone(f.group().committed[f.partition()].value_or(noOffset)); }},
        {"position",
         [](F f) {
             const Consumer* holder = f.holder();
             return holder ? offsetOrNone(std::ranges::find(holder->process.assigned, f.partition(),
                                                            &AssignedPartition::partition)
                                              ->position)
                           : Figure{};
         }},
        {"lag",
         [](F f) {
             if (!f.m_partition)
                 return f.metrics().hasCommits ? Figure::of(f.metrics().lag) : Figure{};
             const auto committed = f.group().committed[*f.m_partition];
             return committed ? Figure::of(f.world().logs()[*f.m_partition].end - *committed) : Figure{};
         }},
        {"peak_lag", [](F f) { return Figure::of(f.metrics().peakLag); }},
        {"processed", [](F f) { return fate(f, &RecordTotals::processed, &Fates::OfPartition::processed); }},
        {"duplicates",
         [](F f) { return fate(f, &RecordTotals::duplicates, &Fates::OfPartition::duplicated); }},
        {"lost", [](F f) { return fate(f, &RecordTotals::lost, &Fates::OfPartition::lost); }},
        {"skipped", [](F f) { return fate(f, &RecordTotals::skipped, &Fates::OfPartition::skipped); }},
        {"duplicate_effects",
         [](F f) { return Figure::of(recordTotals(f.world(), f.group().id).duplicateEffects); }},
        {"pending",
         [](F f) {
             const Fates fates(f.world(), f.group().id);
             if (!f.m_partition)
                 return Figure::of(fates.totals().pending);
             const Fates::OfPartition gone = fates.of(*f.m_partition);
             return Figure::of(f.world().logs()[*f.m_partition].end - gone.processed.count() -
                               gone.lost.count() - gone.skipped.count());
         }},
        {"config", [](F f) { return f.config(); }},
    };
}

Facts::Catalog Facts::ofMembers() {
    using F = const Facts&;
    using C = const Consumer*;
    return {
        {"state", [](F f) { return Figure::of(qs(name(f.group().state))); }},
        {"generation", [](F f) { return Figure::of(f.group().generation); }},
        {"coordinator",
         [](F f) {
             return f.group().coordinator == noBroker ? Figure{} : Figure::of(f.group().coordinator);
         }},
        {"offsets_partition", [](F f) { return Figure::of(f.group().offsetsPartition); }},
        {"assignor", [](F f) { return Figure::of(qs(assignorOf(f.world(), f.group().id))); }},
        {"protocol",
         [](F f) {
             return Figure::of(protocolOf(f.world(), f.group().id) == GroupProtocol::Classic ? "classic"
                                                                                             : "consumer");
         }},
        {"leader",
         [](F f) {
             const Member* leader = f.group().member(f.group().leader);
             return f.nameOf(leader ? leader->address.consumer : ConsumerId{});
         }},
        {"members", [](F f) { return Figure::of(static_cast<int>(f.group().members.size())); }},
        {"joined", [](F f) { return Figure::of(f.group().joinedCount()); }},
        {"static_members",
         [](F f) { return sumOf(f.group().members, [](const Member& m) { return m.isStatic(); }); }},
        {"running", [](F f) { return sumOf(f.consumers(), [](C c) { return c->running(); }); }},
        {"starts", [](F f) { return sumOf(f.consumers(), [](C c) { return c->incarnation; }); }},
        {"idle", [](F f) { return sumOf(f.shares(), [](std::int64_t share) { return share == 0; }); }},
        {"most_held",
         [](F f) { return f.shares().empty() ? Figure{} : Figure::of(std::ranges::max(f.shares())); }},
        {"least_held",
         [](F f) { return f.shares().empty() ? Figure{} : Figure::of(std::ranges::min(f.shares())); }},
        {"revoked",
         [](F f) {
             return sumOf(f.consumers(), [&](C c) { return f.world().metrics().consumer(c->id).revoked; });
         }},
        {"errors",
         [](F f) {
             Figure all{Figure::Kind::Words};
             for (const Consumer* consumer : f.consumers())
                 for (const Exception exception : f.world().metrics().consumer(consumer->id).errors)
                     all.words << qs(name(exception));
             all.words.removeDuplicates();
             return all;
         }},
        {"owner",
         [](F f) {
             for (const PartitionStatus& status : partitionStatuses(f.world(), f.group().id))
                 if (status.partition == f.partition() && status.owner)
                     return f.nameOf(status.owner->address.consumer);
             return Figure{};
         }},
        {"reader", [](F f) { return f.nameOf(f.holder() ? f.holder()->id : ConsumerId{}); }},
        {"held",
         [](F f) {
             const Partitions held = f.consumer().process.assignment();
             Figure all{Figure::Kind::Words, 0, {}, Names(f.world().setup()).of(held)};
             for (const TopicPartition partition : held)
                 all.words << qs(f.world().setup().nameOf(partition));
             return all;
         }},
        {"status", [](F f) { return Figure::of(qs(name(f.consumer().status))); }},
        {"member_id",
         [](F f) {
             Figure id = Figure::of(qs(f.consumer().process.identity.memberId));
             id.shown = Names::shortMemberId(f.consumer().process.identity.memberId);
             return id;
         }},
        {"epoch", [](F f) { return Figure::of(f.consumer().process.identity.generation); }},
        {"batch", [](F f) { return Figure::of(f.consumer().process.batch.size); }},
        {"batch_done",
         [](F f) {
             return Figure::of(f.consumer().process.batch.booked + f.consumer().unbooked(f.world().now()));
         }},
    };
}

const Group& Facts::group() const {
    if (world().groups().empty())
        refuse(tr("%1 needs a group, and there is none").arg(m_fact.name));
    return world().groups()[m_group];
}

const Consumer& Facts::consumer() const {
    if (!m_consumer.valid())
        refuse(tr("%1 needs a consumer, as in %1(c1)").arg(m_fact.name));
    return world().consumers()[m_consumer];
}

TopicPartition Facts::partition() const {
    if (!m_partition)
        refuse(tr("%1 needs a partition, as in %1(orders-0)").arg(m_fact.name));
    return *m_partition;
}

TopicId Facts::topic() const {
    if (world().metadata().empty())
        refuse(tr("%1 needs a topic, and there is none").arg(m_fact.name));
    return m_topic.valid() ? m_topic : TopicId{0};
}

std::vector<const Consumer*> Facts::consumers() const {
    if (m_consumer.valid())
        return {&consumer()};
    std::vector<const Consumer*> all;
    for (const ConsumerId id : world().setup().groups()[group().id].consumers)
        all.push_back(&world().consumers()[id]);
    return all;
}

Partitions Facts::partitions() const {
    if (m_partition)
        return {*m_partition};
    Partitions all;
    for (int number = 0; number < world().metadata()[topic()].partitions(); ++number)
        all.push_back({topic(), number});
    return all;
}

const Consumer* Facts::holder() const {
    for (const Consumer* consumer : consumers())
        if (std::ranges::count(consumer->process.assigned, partition(), &AssignedPartition::partition) > 0)
            return consumer;
    return nullptr;
}

std::vector<std::int64_t> Facts::shares() const {
    std::vector<std::int64_t> counts;
    for (const Consumer* consumer : consumers())
        if (consumer->running())
            counts.push_back(std::ssize(consumer->process.assigned));
    return counts;
}

Figure Facts::config() const {
    const std::string key = m_word.toStdString();
    const Setup& setup = world().setup();
    for (const ConfigScope scope :
         {ConfigScope::Consumer, ConfigScope::App, ConfigScope::Broker, ConfigScope::Topic}) {
        const Setting* setting = findSetting(scope, key);
        if (!setting)
            continue;
        ConfigMap given = setup.brokerConfig();
        if (scope == ConfigScope::Topic) {
            applyPatch(given, setup.topics()[topic()].config);
        } else if (scope != ConfigScope::Broker) {
            const Settings& settings = consumers().empty()
                                           ? setup.groups()[m_group].defaults
                                           : setup.consumers()[consumers().front()->id].settings;
            given = scope == ConfigScope::App ? settings.app : settings.config;
        }
        const std::string value = given.contains(key) ? given[key] : std::string(setting->defaultValue);
        const auto number = setting->type == Setting::Type::Number ? text::wholeNumber(value) : std::nullopt;
        if (number && key.ends_with(".ms"))
            return {Figure::Kind::Duration, static_cast<double>(*number) / 1000};
        if (number && key.ends_with(".minutes"))
            return {Figure::Kind::Duration, static_cast<double>(*number) * 60};
        if (number)
            return Figure::of(*number);
        const auto length = text::duration(value);
        return length ? Figure::of(*length) : Figure::of(qs(value));
    }
    refuse(Wording::problem({Problem::Kind::UnknownSetting, key}));
}

Figure Facts::nameOf(ConsumerId id) const {
    return id.valid() ? Figure::of(Names(world().setup()).of(id)) : Figure{};
}

void Facts::refuse(const QString& cause) const {
    throw Diagnostic{m_fact.line, cause};
}

} // namespace lab
