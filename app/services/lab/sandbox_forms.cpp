#include "app/services/lab/form.h"
#include "app/services/lab/sandbox.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"
#include "model/core/scenario/checks.h"
#include "model/core/scenario/partitioner.h"

#include <algorithm>

namespace lab {
namespace {

using Kind = Problem::Kind;

/// The stage calls it P2.
int partitionIn(const QString& given, Form& form) {
    const QString number = given.trimmed();
    return form.small("partition", number.size() > 1 && number[0].toUpper() == u'P' && number[1].isDigit()
                                       ? number.sliced(1)
                                       : given);
}

/// The first key gets this share of the records, and the others share the rest.
KeySpec withHotKey(int count, int percent, Form& form) {
    if (percent < 0 || percent > 100)
        form.refuse({percent < 0 ? Kind::BelowMinimum : Kind::AboveMaximum, "share", std::to_string(percent),
                     percent < 0 ? "0" : "100"});
    if (percent <= 0 || count < 2 || count > limits::keys)
        return {KeySpec::Mode::Count, count};
    KeySpec keys{KeySpec::Mode::Weighted, 0, {{"hot", std::int64_t{percent} * 1'000'000}}};
    for (int index = 1; index < count; ++index)
        keys.weights.emplace_back(countedKey(index), std::int64_t{100 - percent} * 1'000'000 / (count - 1));
    return keys;
}

} // namespace

QString Sandbox::addTopic(const QString& name, const QString& partitions, const QString& records) {
    Form form;
    const TopicSpec topic{
        plain(name), form.small("partitions", partitions), {form.whole("records", records)}};
    return form.submit(m_session, {action::AddTopic{topic}});
}

QString Sandbox::addProducer(const QString& name, const QString& topic, const QString& rate,
                             const QString& keys, const QString& hotShare, const QString& recordSize,
                             const QString& metadataMaxAge) {
    Form form;
    ProducerSpec producer{plain(name), plain(topic), form.rate(rate)};
    if (keys == "none")
        producer.keys.mode = KeySpec::Mode::None;
    else if (keys != "even")
        producer.keys = withHotKey(form.small("keys", keys), form.small("share", hotShare), form);
    producer.recordSize = form.small("record-size", recordSize);
    producer.metadataMaxAge = std::chrono::milliseconds(form.small("metadata.max.age.ms", metadataMaxAge));
    return form.submit(m_session, {action::AddProducer{producer}});
}

QString Sandbox::addGroup(const QString& name, const QString& topics, const QString& consumers, bool share) {
    Form form;
    // A tidy start: wires do not cross at random, and nothing is skipped.
    Overrides defaults{{{"client.id", "${name}"}, {"auto.offset.reset", "earliest"}},
                       {{"processing", "100ms"}}};
    if (share)
        defaults.config = {{"client.id", "${name}"},
                           {"share.auto.offset.reset", "earliest"},
                           {"share.acquire.mode", "record_limit"},
                           {"max.poll.records", "1"}};
    defaults.subscribe = text::list(plain(topics));
    const std::int64_t count = form.whole("consumers", consumers);
    if (plain(topics).empty())
        form.refuse({Kind::NoSubscription, "subscribe", plain(name)});
    if (count < 0)
        form.refuse({Kind::BelowMinimum, "consumers", plain(consumers), "0"});
    std::vector<Action> actions{
        action::AddGroup{plain(name), defaults, share ? GroupType::Share : GroupType::Consumer}};
    for (const std::string& consumer : freeNames(std::min<std::int64_t>(count, limits::consumers + 1)))
        actions.emplace_back(action::Add{plain(name), consumer});
    return form.submit(m_session, actions);
}

QString Sandbox::produce(const QString& topic, const QString& count, const QString& key,
                         const QString& partition, const QString& label) {
    Form form;
    action::Produce produce{plain(topic), form.whole("count", count)};
    if (!key.isEmpty())
        produce.key = key.toStdString();
    if (!plain(partition).empty())
        produce.partition = partitionIn(partition, form);
    if (!plain(label).empty())
        produce.label = plain(label);
    return form.submit(m_session, {produce});
}

QString Sandbox::setRate(const QString& producer, const QString& rate) {
    Form form;
    return form.submit(m_session, {action::SetRate{producer.toStdString(), form.rate(rate)}});
}

QString Sandbox::shapeTraffic(const QString& topic, int shape, const QString& times, const QString& length) {
    Form form;
    const int factor = form.small("times", times);
    const Time span = form.duration("for", length);
    if (const Verdict problem = checkRange("times", factor, 1, limits::times))
        form.refuse(*problem);
    std::vector<Action> actions;
    for (ProducerSpec producer :
         form.error().isEmpty() ? setup().producers() : Table<ProducerId, ProducerSpec>{}) {
        if (producer.topic != topic.toStdString() || producer.rate == 0)
            continue;
        if (shape < 2) {
            actions.emplace_back(action::SetRate{producer.name, producer.rate * factor,
                                                 shape == 1 ? span : 0s,
                                                 shape == 0 ? std::optional(span) : std::nullopt});
            continue;
        }
        actions.emplace_back(action::SetRate{producer.name, 0});
        producer.name += "-day";
        producer.dailyPeak = factor;
        producer.day = span;
        actions.emplace_back(action::AddProducer{producer});
    }
    return actions.empty() && form.error().isEmpty()
               ? tr("nothing writes to %1, so add a producer first").arg(topic)
               : form.submit(m_session, actions);
}

QString Sandbox::troubleDownstream(const QString& group, const QString& times, const QString& length) {
    Form form;
    action::Downstream trouble{action::Downstream::Verb::Stop, group.toStdString()};
    if (!times.isEmpty())
        trouble = {action::Downstream::Verb::Slow, trouble.group, form.small("times", times)};
    trouble.length = form.duration("for", length);
    return form.submit(m_session, {trouble});
}

bool Sandbox::runsOnKubernetes(const QString& group) const {
    const GroupId id = setup().groupId(group.toStdString());
    return id.valid() && setup().kubernetesConfig(id).used();
}

QString Sandbox::setProcessing(const QString& group, const QString& duration) {
    return Form().submit(m_session,
                         {action::Set{{}, group.toStdString(), {{}, {{"processing", plain(duration)}}}}});
}

QString Sandbox::setDowntime(const QString& duration) {
    Form form;
    const Time length = form.duration("after", duration);
    if (!form.error().isEmpty())
        return form.error();
    m_downtime = length;
    emit downtimeChanged();
    return {};
}

QString Sandbox::addConsumers(const QString& group, const QString& name, const QString& concurrency,
                              const QString& config) {
    const GroupId id = setup().groupId(group.toStdString());
    if (!id.valid())
        return Wording::problem({Kind::UnknownGroup, "group", group.toStdString()});
    Form form;
    action::Add add = newcomer(id, plain(name));
    add.concurrency = form.small("concurrency", concurrency);
    for (const auto& [key, value] : form.settings(config))
        (findSetting(ConfigScope::App, key) ? add.overrides.app : add.overrides.config)[key] = value;
    return form.submit(m_session, {add});
}

QString Sandbox::freeConsumerName() const {
    return qs(freeNames(1).front());
}

QString Sandbox::rollingRestart(const QString& group, const QString& every, const QString& after,
                                const QString& config) {
    Form form;
    action::RollingRestart restart{group.toStdString(), form.duration("every", every),
                                   form.duration("after", after)};
    for (const auto& [key, value] : form.settings(config))
        (findSetting(ConfigScope::App, key) ? restart.overrides.app : restart.overrides.config)[key] = value;
    return form.submit(m_session, {restart});
}

QString Sandbox::resetOffsets(const QString& group, const QString& to, const QString& topic) {
    using To = action::ResetOffsets::To;
    Form form;
    action::ResetOffsets reset{group.toStdString(), to == "earliest" ? To::Earliest
                                                    : to == "latest" ? To::Latest
                                                                     : To::Offset};
    if (reset.to == To::Offset)
        reset.offset = form.whole("offset", to);
    if (!topic.isEmpty())
        reset.topic = topic.toStdString();
    return form.submit(m_session, {reset});
}

QString Sandbox::deleteOffsets(const QString& group, const QString& topic) {
    return Form().submit(m_session,
                         {topic.isEmpty() ? Action(action::DeleteGroup{group.toStdString()})
                                          : action::DeleteOffsets{group.toStdString(), topic.toStdString()}});
}

QString Sandbox::addPartitions(const QString& topic, const QString& total) {
    Form form;
    return form.submit(m_session, {action::AddPartitions{topic.toStdString(), form.small("total", total)}});
}

QString Sandbox::poison(const QString& topic, const QString& partition, const QString& offset) {
    Form form;
    action::Poison poison{{topic.toStdString(), partitionIn(partition, form)}};
    if (!plain(offset).empty())
        poison.offset = form.whole("offset", offset);
    else if (!m_session.world().check(poison))
        poison.offset = m_session.world().logs()[setup().resolve(poison.partition)].end;
    return form.submit(m_session, {poison});
}

QString Sandbox::setRetention(const QString& topic, const QString& retention, const QString& segment,
                              const QString& checkInterval) {
    const auto orUnset = [](const QString& value) {
        return plain(value).empty() ? std::nullopt : std::optional(plain(value));
    };
    std::vector<Action> actions{action::SetTopic{
        topic.toStdString(), {{"retention.ms", orUnset(retention)}, {"segment.ms", orUnset(segment)}}}};
    const char* check = "log.retention.check.interval.ms";
    if (checkInterval.trimmed() != brokerSetting(check))
        actions.emplace_back(action::SetCluster{{{check, orUnset(checkInterval)}}});
    return Form().submit(m_session, actions);
}

QString Sandbox::brokerSetting(const QString& key) const {
    const ConfigMap& config = setup().brokerConfig();
    const auto found = config.find(key.toStdString());
    return found == config.end() ? QString() : qs(found->second);
}

QString Sandbox::topicSetting(const QString& topic, const QString& key) const {
    const TopicId id = setup().topicId(topic.toStdString());
    if (!id.valid())
        return {};
    if (key == "partitions")
        return QString::number(setup().topics()[id].partitions);
    const auto found = setup().topics()[id].config.find(key.toStdString());
    return found == setup().topics()[id].config.end() ? QString() : qs(found->second.value_or(""));
}

} // namespace lab
