#include "app/formats/spec_reader.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

namespace lab {
namespace {

using Verb = action::Process::Verb;

/// In the order of Verb.
constexpr std::string_view processVerbs =
    "stop, kill, start, restart, hang, resume, throw, disconnect, reconnect";
constexpr std::string_view otherVerbs =
    "add, set, rolling-restart, switch-protocol, poison, produce, set-rate, add-partitions, kill-broker, "
    "start-broker, reset-offsets, drop-message, delay-message, add-topic, set-topic, add-producer, "
    "add-group, "
    "set-cluster";
/// In the order of Api.
constexpr std::string_view apis = "Metadata, FindCoordinator, JoinGroup, SyncGroup, Heartbeat, LeaveGroup, "
                                  "OffsetFetch, OffsetCommit, ListOffsets, Fetch, ConsumerGroupHeartbeat";

/// The enum lists its values in the order of the choices.
template <class Enum>
Enum choice(const Field& field, std::string_view choices) {
    const auto place = text::placeIn(text::lowered(choices), text::lowered(field.text()));
    if (!place)
        field.refuse(
            Wording::problem({Problem::Kind::NotAChoice, field.key(), field.text(), std::string(choices)}));
    return static_cast<Enum>(*place);
}

Time durationOr0(const Field& owner, std::string_view key) {
    const auto field = owner.find(key);
    return field ? field->duration() : 0s;
}

} // namespace

TimedAction SpecReader::timedAction(const Field& field) {
    if (!field.is(YamlNode::Kind::Map))
        field.refuse(tr("a timeline entry looks like {at: 30s, do: kill, consumer: c1}"));
    Action what = action(field);
    return {field.require("at").duration(), std::move(what)};
}

Action SpecReader::action(const Field& field) {
    const std::string verb = text::lowered(field.require("do").text());
    if (const auto place = text::placeIn(processVerbs, verb))
        return process(field, static_cast<Verb>(*place));
    if (verb == "add") {
        field.allowOnly("at, do, group, consumer, config, app, subscribe, concurrency");
        return action::Add{field.require("group").text(), field.require("consumer").text(), overrides(field),
                           concurrency(field)};
    }
    if (verb == "rolling-restart") {
        field.allowOnly("at, do, group, every, after, config, app, subscribe");
        return action::RollingRestart{field.require("group").text(), field.require("every").duration(),
                                      durationOr0(field, "after"), overrides(field)};
    }
    if (verb == "switch-protocol") {
        field.allowOnly("at, do, group, to");
        return action::SwitchProtocol{
            field.require("group").text(),
            choice<RebalanceStyle>(field.require("to"), "eager, cooperative, consumer")};
    }
    if (verb == "poison") {
        field.allowOnly("at, do, topic, partition, offset");
        return action::Poison{{field.require("topic").text(), field.require("partition").smallNumber()},
                              field.require("offset").wholeNumber()};
    }
    if (verb == "add-partitions") {
        field.allowOnly("at, do, topic, total");
        return action::AddPartitions{field.require("topic").text(), field.require("total").smallNumber()};
    }
    if (const auto place = text::placeIn("kill-broker, start-broker", verb)) {
        field.allowOnly("at, do, broker");
        return action::Broker{static_cast<action::Broker::Verb>(*place),
                              field.require("broker").smallNumber()};
    }
    if (verb == "reset-offsets")
        return resetOffsets(field);
    if (verb == "drop-message" || verb == "delay-message")
        return intercept(field, verb == "delay-message");
    if (verb == "set-topic") {
        field.allowOnly("at, do, topic, config");
        return action::SetTopic{field.require("topic").text(), patch(field, "config", ConfigScope::Topic)};
    }
    if (verb == "set")
        return set(field);
    if (verb == "produce")
        return produce(field);
    if (verb == "set-rate") {
        field.allowOnly("at, do, producer, rate");
        return action::SetRate{field.require("producer").text(), field.require("rate").millionths()};
    }
    if (verb == "add-topic")
        return action::AddTopic{topic(field, true)};
    if (verb == "add-producer")
        return action::AddProducer{producer(field, true)};
    if (verb == "add-group") {
        field.allowOnly("at, do, group, config, app, subscribe");
        return action::AddGroup{field.require("group").text(), overrides(field)};
    }
    if (verb == "set-cluster") {
        field.allowOnly("at, do, config");
        return action::SetCluster{patch(field, "config", ConfigScope::Broker)};
    }
    const Field given = field.require("do");
    const std::string known = (qs(processVerbs) + ", " + qs(otherVerbs)).toStdString();
    const std::string nearest = text::nearest(verb, text::list(known));
    given.refuse(
        nearest.empty()
            ? Wording::problem({Problem::Kind::NotAChoice, "do", verb, known})
            : tr("unknown action '%1'; did you mean '%2'?").arg(Wording::excerpt(verb), qs(nearest)));
}

action::Process SpecReader::process(const Field& field, Verb verb) {
    const bool network = verb == Verb::Disconnect || verb == Verb::Reconnect;
    field.allowOnly(verb == Verb::Restart ? "at, do, consumer, after"
                    : network             ? "at, do, consumer, from"
                                          : "at, do, consumer");
    const auto from = field.find("from");
    return {verb, field.require("consumer").text(), durationOr0(field, "after"),
            from && choice<int>(*from, "coordinator, everything") == 0};
}

action::ResetOffsets SpecReader::resetOffsets(const Field& field) {
    using To = action::ResetOffsets::To;
    field.allowOnly("at, do, group, to, shift-by, topic, partitions");
    action::ResetOffsets reset{field.require("group").text()};
    const auto shift = field.find("shift-by");
    if (shift && field.find("to"))
        field.refuse(tr("reset-offsets takes either to or shift-by"));
    const Field where = shift ? *shift : field.require("to");
    if (const auto end = text::placeIn("earliest, latest", text::lowered(where.text())); end && !shift) {
        reset.to = static_cast<To>(*end);
    } else if (!shift && text::wholeNumber(where.text()).value_or(-1) < 0) {
        where.refuse(
            tr("to must be earliest, latest or an offset, not '%1'").arg(Wording::excerpt(where.text())));
    } else {
        reset.to = shift ? To::Shift : To::Offset;
        reset.offset = where.wholeNumber();
    }
    const auto partitions = field.find("partitions");
    if (partitions || field.find("topic"))
        reset.topic = field.require("topic").text();
    for (const Field& item : partitions ? partitions->items() : std::vector<Field>{})
        reset.partitions.push_back(item.smallNumber());
    return reset;
}

action::Intercept SpecReader::intercept(const Field& field, bool delays) {
    field.allowOnly(delays ? "at, do, consumer, request, response, by"
                           : "at, do, consumer, request, response");
    const auto request = field.find("request");
    const auto response = field.find("response");
    if (request.has_value() == response.has_value())
        field.refuse(tr("name either a request or a response, as in request: Heartbeat"));
    return {field.require("consumer").text(), choice<Api>(request ? *request : *response, apis),
            response.has_value(), delays ? std::optional(field.require("by").duration()) : std::nullopt};
}

action::Set SpecReader::set(const Field& field) {
    field.allowOnly("at, do, consumer, group, config, app, subscribe");
    const auto consumer = field.find("consumer");
    const auto group = field.find("group");
    if (consumer.has_value() == group.has_value())
        field.refuse(tr("set takes either a consumer or a group"));
    return {consumer ? consumer->text() : "", group ? group->text() : "", overrides(field)};
}

action::Produce SpecReader::produce(const Field& field) {
    field.allowOnly("at, do, topic, count, key, partition");
    action::Produce result{field.require("topic").text(), field.require("count").wholeNumber()};
    if (const auto key = field.find("key"))
        result.key = key->text();
    if (const auto partition = field.find("partition"))
        result.partition = partition->smallNumber();
    return result;
}

} // namespace lab
