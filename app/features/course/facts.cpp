#include "app/features/course/facts.h"

#include "app/formats/report.h"
#include "app/formats/yaml_tree.h"
#include "app/words/names.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"
#include "model/core/scenario/partitioner.h"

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

Figure orNone(std::optional<std::int64_t> value) {
    return value ? Figure::of(*value) : Figure{};
}

} // namespace

Figure Facts::of(const Expression& fact, const Run& run) {
    static const Catalog catalog = [] {
        Catalog all = ofRecords();
        all.merge(ofMembers());
        all.merge(ofTime());
        return all;
    }();
    if (const auto found = catalog.find(fact.name); found != catalog.end())
        return found->second(Facts(fact, run));
    std::vector<std::string> names;
    for (const auto& [name, function] : catalog)
        names.push_back(name.toStdString());
    const QString nearest = qs(text::nearest(fact.name.toStdString(), names));
    throw Diagnostic{fact.line, nearest.isEmpty()
                                    ? tr("unknown fact '%1'; a word needs single quotes").arg(fact.name)
                                    : tr("unknown fact '%1'; did you mean '%2'?").arg(fact.name, nearest)};
}

Facts::Facts(const Expression& fact, const Run& run) : m_fact(fact), m_run(run) {
    static const QStringList takeAWord{"count",        "first",     "last",          "config",
                                       "partition_of", "caught_up", "is_duplicated", "is_lost"};
    QStringList names = fact.arguments;
    if (takeAWord.contains(fact.name)) {
        if (names.empty())
            refuse(tr("%1 needs an argument").arg(fact.name));
        m_word = names.takeFirst();
    }
    const Setup& setup = snapshot().setup();
    for (const QString& name : names) {
        const std::string plain = name.toStdString();
        if (const GroupId group = setup.groupId(plain); group.valid())
            m_group = group;
        else if (const ConsumerId consumer = setup.consumerId(plain); consumer.valid())
            m_consumer = consumer;
        else if (const TopicId topic = setup.topicId(plain); topic.valid())
            m_topic = topic;
        else if (m_partition = setup.partitionNamed(plain); !m_partition)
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
        const Fates fates = f.fates();
        return Figure::of(f.m_partition ? (fates.of(*f.m_partition).*set).count() : fates.totals().*total);
    };
    static constexpr auto met = [](F f, RangeSet Fates::OfPartition::*set) {
        const auto offset = text::wholeNumber(f.m_word.toStdString());
        if (!offset || *offset < 0 || *offset >= f.snapshot().cluster.value().logs[f.partition()].end)
            f.refuse(tr("the partition has no record at offset '%1'")
                         .arg(Wording::excerpt(f.m_word.toStdString())));
        const Fates fates = f.fates();
        return Figure::truth((fates.of(f.partition()).*set).contains(*offset));
    };
    static constexpr auto ends = [](F f) {
        std::vector<Offset> all;
        for (const TopicPartition partition : f.partitions())
            all.push_back(f.snapshot().cluster.value().logs[partition].end);
        return all;
    };
    return {
        {"end", [](F f) { return sumOf(ends(f), std::identity()); }},
        {"longest_log", [](F f) { return Figure::of(std::ranges::max(ends(f))); }},
        {"shortest_log", [](F f) { return Figure::of(std::ranges::min(ends(f))); }},
        {"used_partitions", [](F f) { return sumOf(ends(f), [](Offset end) { return end > 0; }); }},
        {"start",
         [](F f) {
             return sumOf(f.partitions(),
                          [&](TopicPartition p) { return f.snapshot().cluster.value().logs[p].start; });
         }},
        {"partitions", [](F f) { return Figure::of(f.snapshot().setup().topics()[f.topic()].partitions); }},
        {"partition_of",
         [](F f) {
             const TopicPartition partition{
                 f.topic(), partitionForKey(f.m_word.toStdString(),
                                            f.snapshot().setup().topics()[f.topic()].partitions)};
             return Figure{Figure::Kind::Words,
                           0,
                           {qs(f.snapshot().setup().nameOf(partition))},
                           Names(f.snapshot().setup()).of(partition)};
         }},
        {"rate",
         [](F f) {
             const Figure rate = sumOf(f.snapshot().setup().producers(), [&](const ProducerSpec& producer) {
                 return !f.m_topic.valid() || f.snapshot().setup().topicId(producer.topic) == f.m_topic
                            ? producer.rate
                            : 0;
             });
             return Figure::of(rate.number / oneRecordPerSecond);
         }},
        {"committed", [](F f) { return orNone(f.snapshot().committed(f.group().id, f.partition())); }},
        {"position",
         [](F f) {
             const ConsumerId holder = f.readership().holder();
             const Offset next =
                 holder.valid() ? f.snapshot().consumers[holder].positionIn(f.partition()).next : noOffset;
             return next == noOffset ? Figure{} : Figure::of(next);
         }},
        {"lag",
         [](F f) {
             if (!f.m_partition)
                 return f.metrics().hasCommits ? Figure::of(f.metrics().lag) : Figure{};
             return orNone(f.snapshot().lag(f.group().id, *f.m_partition));
         }},
        {"peak_lag", [](F f) { return Figure::of(f.metrics().peakLag); }},
        {"processed", [](F f) { return fate(f, &RecordTotals::processed, &Fates::OfPartition::processed); }},
        {"duplicates",
         [](F f) { return fate(f, &RecordTotals::duplicates, &Fates::OfPartition::duplicated); }},
        {"lost", [](F f) { return fate(f, &RecordTotals::lost, &Fates::OfPartition::lost); }},
        {"skipped", [](F f) { return fate(f, &RecordTotals::skipped, &Fates::OfPartition::skipped); }},
        {"is_duplicated", [](F f) { return met(f, &Fates::OfPartition::duplicated); }},
        {"is_lost", [](F f) { return met(f, &Fates::OfPartition::lost); }},
        {"duplicate_effects", [](F f) { return Figure::of(f.fates().totals().duplicateEffects); }},
        {"out_of_order", [](F f) { return Figure::of(f.metrics().outOfOrder); }},
        {"pending", [](F f) { return fate(f, &RecordTotals::pending, &Fates::OfPartition::pending); }},
        {"config", [](F f) { return f.config(); }},
    };
}

Facts::Catalog Facts::ofMembers() {
    using F = const Facts&;
    using C = const ConsumerSnapshot*;
    return {
        {"state", [](F f) { return Figure::of(qs(name(f.group().state))); }},
        {"generation", [](F f) { return Figure::of(f.group().generation); }},
        {"coordinator",
         [](F f) {
             const BrokerId broker = f.group().coordinator.value().broker;
             return broker == noBroker ? Figure{} : Figure::of(broker);
         }},
        {"offsets_partition",
         [](F f) { return Figure::of(f.snapshot().setup().offsetsPartition(f.group().id)); }},
        {"assignor", [](F f) { return Figure::of(qs(f.group().assignor)); }},
        {"protocol", [](F f) { return Figure::of(qs(name(f.snapshot().protocolOf(f.group().id)))); }},
        {"leader", [](F f) { return f.nameOf(f.group().leader); }},
        {"members", [](F f) { return Figure::of(static_cast<int>(f.group().members().size())); }},
        {"joined",
         [](F f) {
             return sumOf(f.group().members(), [](const MemberSnapshot& m) {
                 return m.heldRequest && m.heldRequest->api == Api::JoinGroup;
             });
         }},
        {"static_members",
         [](F f) {
             return sumOf(f.group().members(),
                          [](const MemberSnapshot& m) { return m.instanceId.has_value(); });
         }},
        {"running", [](F f) { return sumOf(f.consumers(), [](C c) { return c->running(); }); }},
        {"starts", [](F f) { return sumOf(f.consumers(), [](C c) { return c->incarnation; }); }},
        {"idle", [](F f) { return sumOf(f.shares(), [](std::int64_t share) { return share == 0; }); }},
        {"most_held",
         [](F f) { return f.shares().empty() ? Figure{} : Figure::of(std::ranges::max(f.shares())); }},
        {"least_held",
         [](F f) { return f.shares().empty() ? Figure{} : Figure::of(std::ranges::min(f.shares())); }},
        {"revoked",
         [](F f) {
             return sumOf(f.consumers(), [&](C c) { return f.snapshot().metrics.consumer(c->id).revoked; });
         }},
        {"errors",
         [](F f) {
             Figure all{Figure::Kind::Words};
             for (const ConsumerSnapshot* consumer : f.consumers())
                 for (const Exception exception : f.snapshot().metrics.consumer(consumer->id).errors)
                     all.words << qs(name(exception));
             all.words.removeDuplicates();
             return all;
         }},
        {"owner",
         [](F f) {
             for (const PartitionStatus& status : f.snapshot().statuses(f.group().id))
                 if (status.partition == f.partition() && status.owner)
                     return f.nameOf(status.owner->consumer);
             return Figure{};
         }},
        {"reader", [](F f) { return f.nameOf(f.readership().holder()); }},
        {"held",
         [](F f) {
             const Partitions held = f.snapshot().holding(f.consumer().id).held;
             Figure all{Figure::Kind::Words, 0, {}, Names(f.snapshot().setup()).of(held)};
             for (const TopicPartition partition : held)
                 all.words << qs(f.snapshot().setup().nameOf(partition));
             return all;
         }},
        {"status", [](F f) { return Figure::of(qs(name(f.consumer().status))); }},
        {"member_id",
         [](F f) {
             Figure id = Figure::of(qs(f.consumer().identity.memberId));
             id.shown = Names::shortMemberId(f.consumer().identity.memberId);
             return id;
         }},
        {"epoch", [](F f) { return Figure::of(f.consumer().identity.generation); }},
        {"batch", [](F f) { return Figure::of(f.consumer().client ? f.consumer().client->batchSize : 0); }},
        {"batch_done",
         [](F f) { return Figure::of(f.consumer().client ? f.consumer().client->batchDone : 0); }},
    };
}

const GroupSnapshot& Facts::group() const {
    if (snapshot().groups.empty())
        refuse(tr("%1 needs a group, and there is none").arg(m_fact.name));
    return snapshot().groups[m_group];
}

const ConsumerSnapshot& Facts::consumer() const {
    if (!m_consumer.valid())
        refuse(tr("%1 needs a consumer, as in %1(c1)").arg(m_fact.name));
    return snapshot().consumers[m_consumer];
}

TopicPartition Facts::partition() const {
    if (!m_partition)
        refuse(tr("%1 needs a partition, as in %1(orders-0)").arg(m_fact.name));
    return *m_partition;
}

TopicId Facts::topic() const {
    if (snapshot().setup().topics().empty())
        refuse(tr("%1 needs a topic, and there is none").arg(m_fact.name));
    return m_topic.valid() ? m_topic : TopicId{0};
}

std::vector<const ConsumerSnapshot*> Facts::consumers() const {
    if (m_consumer.valid())
        return {&consumer()};
    std::vector<const ConsumerSnapshot*> all;
    for (const ConsumerId id : snapshot().setup().groups()[group().id].consumers)
        all.push_back(&snapshot().consumers[id]);
    return all;
}

Partitions Facts::partitions() const {
    return m_partition ? Partitions{*m_partition} : snapshot().setup().partitionsOf({topic()});
}

std::vector<std::int64_t> Facts::shares() const {
    std::vector<std::int64_t> counts;
    for (const ConsumerSnapshot* consumer : consumers())
        if (consumer->running())
            counts.push_back(std::ssize(snapshot().holding(consumer->id).held));
    return counts;
}

Figure Facts::config() const {
    const std::string key = m_word.toStdString();
    const Setup& setup = snapshot().setup();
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
    return id.valid() ? Figure::of(Names(snapshot().setup()).of(id)) : Figure{};
}

void Facts::refuse(const QString& cause) const {
    throw Diagnostic{m_fact.line, cause};
}

} // namespace lab
