#include "model/sim/world/world.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

using Verb = action::Process::Verb;
using Change = event::StopRequested::Change;
using Kind = Problem::Kind;

Change changeAtNextStart(const Consumer& consumer, const Setup& setup) {
    const ConsumerConfig next = setup.consumerConfig(consumer.id);
    if (next.instanceId.has_value() != consumer.client.config->instanceId.has_value())
        return next.instanceId ? Change::StaticOn : Change::StaticOff;
    const bool same = next == *consumer.client.config &&
                      setup.consumers()[consumer.id].settings.subscribe == consumer.client.subscription;
    return same ? Change::None : Change::Config;
}

void hang(Consumer& consumer, Context& context, std::optional<Time> frozenFor = {}) {
    Runtime runtime(consumer, context);
    runtime.application.interrupt();
    runtime.client.beforeHanging();
    consumer.hung = true;
    context.record(event::PollThreadHung{consumer.id, consumer.client.config->maxPollInterval, frozenFor});
    runtime.client.explainAbsence();
}

/// Why this action does nothing to one member, if it does not.
std::optional<Kind> objection(const action::Process& action, const Consumer& consumer) {
    const auto unless = [](bool fine, Kind kind) { return fine ? std::nullopt : std::optional(kind); };
    if (action.verb == Verb::Start)
        return unless(!consumer.running(), Kind::AlreadyRunning);
    if (action.verb == Verb::Disconnect || action.verb == Verb::Reconnect)
        return unless(consumer.cut != cutFor(action),
                      action.verb == Verb::Reconnect ? Kind::NotDisconnected : Kind::AlreadyDisconnected);
    if (!consumer.running())
        return Kind::NotRunning;
    if (action.verb == Verb::Stop || action.verb == Verb::Restart)
        return unless(!consumer.loop.stopRequested, Kind::AlreadyStopping);
    if (action.verb == Verb::Hang || action.verb == Verb::Freeze)
        return unless(!consumer.hung, Kind::AlreadyHung);
    return unless(action.verb != Verb::Resume || (consumer.hung && consumer.frozenUntil == 0s),
                  Kind::NotHung);
}

} // namespace

std::vector<ConsumerId> World::targetsOf(const action::Process& action) const {
    std::vector<ConsumerId> named = setup().consumersNamed(action.consumer);
    if (named.empty() || action.verb == Verb::Hang || action.verb == Verb::Resume)
        return named;
    return action.verb == Verb::Throw ? std::vector{named.front()}
                                      : setup().consumers()[named.front()].processMembers;
}

Verdict World::checkProcess(const action::Process& action) const {
    std::optional<Kind> refusal = Kind::UnknownConsumer;
    for (const ConsumerId id : targetsOf(action)) {
        refusal = objection(action, m_consumers[id]);
        if (const Pod* pod = podOf(id); pod && action.verb == Verb::Start)
            refusal = Kind::AlreadyRunning;
        else if (pod && (action.verb == Verb::Stop || action.verb == Verb::Restart))
            refusal = pod->deleted ? std::optional(Kind::AlreadyStopping) : std::nullopt;
        // A process starts only as a whole. Anything else is worth doing if one member heeds it.
        if (refusal.has_value() == (action.verb == Verb::Start))
            break;
    }
    return refusal ? Verdict({*refusal, "consumer", action.consumer}) : std::nullopt;
}

void World::freeze(Consumer& consumer, Time length, Context& context) {
    length = std::max<Time>(length, 1ms);
    hang(consumer, context, length);
    consumer.client.membership.fallSilent(context);
    consumer.frozenUntil = now() + length;
    Runtime(consumer, context).application.freezeWorkers();
    context.set(m_freezes[consumer.id].thaw, length, WorldAlarm::Thaw, consumer.id.index);
}

void World::thaw(Consumer& consumer, Context& context) {
    auto frozen = m_freezes.extract(consumer.id);
    consumer.hung = false;
    consumer.frozenUntil = {};
    context.record(event::PollThreadResumed{consumer.id, true});
    for (Message& message : frozen.mapped().unread)
        if (consumer.running())
            Runtime(consumer, context).client.receive(std::move(message));
    if (consumer.running())
        Runtime(consumer, context).application.run();
}

void World::control(const action::Process& action, Context& context) {
    if (controlPod(action, context))
        return;
    const EventId cause = context.cause();
    for (const ConsumerId id : targetsOf(action)) {
        Consumer& consumer = m_consumers[id];
        context.because(cause);
        if (objection(action, consumer))
            continue;
        switch (action.verb) {
        case Verb::Start:
            start(id, context);
            break;
        case Verb::Stop:
            consumer.restartAfter.reset();
            Runtime(consumer, context).application.stop(false, Change::None);
            break;
        case Verb::Restart:
            consumer.restartAfter = action.after;
            Runtime(consumer, context).application.stop(true, changeAtNextStart(consumer, setup()));
            break;
        case Verb::Kill:
            for (const ConsumerId member : setup().consumers()[id].processMembers)
                m_consumers[member].restartAfter.reset();
            Runtime(consumer, context).application.exit(ProcessStatus::Killed);
            break;
        case Verb::Hang:
            hang(consumer, context);
            break;
        case Verb::Freeze:
            freeze(consumer, action.after, context);
            break;
        case Verb::Resume:
            consumer.hung = false;
            context.record(event::PollThreadResumed{id});
            Runtime(consumer, context).application.run();
            break;
        case Verb::Throw:
            Runtime(consumer, context).application.throwOnce();
            break;
        case Verb::Disconnect:
        case Verb::Reconnect:
            consumer.cut = cutFor(action);
            consumer.cutCause = cause;
            context.metrics().cut(consumer.id, consumer.cut, now());
            if (consumer.cut != Cut::None)
                consumer.client.membership.fallSilent(context);
            else if (consumer.running())
                Runtime(consumer, context).client.network().onReconnect();
        }
    }
}

void World::supervise(const EventSink& sink, std::size_t first, Context& context) {
    // What is done here adds events, and so goes by index.
    for (std::size_t at = first; at < sink.events.size(); ++at) {
        const EventId cause = sink.events[at].id;
        const auto* failed = sink.events[at].as<event::RecordFailed>();
        if (const auto* ended = sink.events[at].as<event::ProcessEnded>()) {
            context.because(cause);
            onProcessEnded(ended->consumer, context);
        } else if (const auto* done = sink.events[at].as<event::RolloutDone>()) {
            context.because(cause);
            onRolloutDone(done->group, context);
        } else if (failed && failed->handling) {
            context.because(cause);
            for (const Records& records : std::vector(failed->handling->deadLetters))
                writeDeadLetters(records, context);
        } else if (failed && failed->reaction == OnError::Close) {
            for (const ConsumerId member : setup().consumers()[failed->consumer].processMembers) {
                context.because(cause);
                if (m_consumers[member].running())
                    Runtime(m_consumers[member], context).application.closeAfterFailure();
            }
        }
    }
}

/// Where the scenario has no such topic, they leave the stage.
void World::writeDeadLetters(const Records& records, Context& context) {
    if (const TopicId topic = setup().topicId(setup().topics()[records.partition.topic].name + "-dlt");
        topic.valid() && !setup().topics()[topic].deleted)
        m_server.append({topic, records.partition.partition % metadata()[topic].partitions()},
                        {records.count()}, context);
}

void World::onProcessEnded(ConsumerId id, Context& context) {
    const EventId cause = context.cause();
    if (auto frozen = m_freezes.extract(id))
        context.cancel(frozen.mapped().thaw);
    // Its sockets close, which the brokers notice unless it is cut off.
    if (const Consumer& ended = m_consumers[id];
        m_shares.contains(ended.group) && ended.cut != Cut::Everything)
        sharesOf(ended.group, context).endSession(ended.address());
    // A copy, as Kubernetes may add to the setup.
    const std::vector<ConsumerId> members = setup().consumers()[id].processMembers;
    for (const ConsumerId member : members) {
        context.because(cause);
        if (m_consumers[id].status == ProcessStatus::Failed && m_consumers[member].running())
            Runtime(m_consumers[member], context).application.abort();
    }
    context.because(cause);
    const auto lives = [&](ConsumerId each) {
        return m_consumers[each].running() || context.isSet(m_consumers[each].start);
    };
    if (!onContainerExited(id, context) && std::ranges::none_of(members, lives)) {
        std::optional<Time> delay;
        for (const ConsumerId member : members)
            if (const auto asked = std::exchange(m_consumers[member].restartAfter, std::nullopt))
                delay = asked;
        if (!delay && m_consumers[id].status == ProcessStatus::Failed && m_consumers[id].app.restartAfter) {
            delay = m_consumers[id].app.restartAfter;
            context.record(event::RestartScheduled{id, *delay});
        }
        for (const ConsumerId member : delay ? members : std::vector<ConsumerId>{})
            context.set(m_consumers[member].start, *delay, WorldAlarm::StartProcess, member.index);
    }
    finishSwitch(m_consumers[id].group, context);
}

} // namespace lab
