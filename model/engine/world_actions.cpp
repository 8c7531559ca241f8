#include "model/consumer/client.h"
#include "model/engine/world.h"
#include "model/producer/partitioner.h"

namespace lab {
namespace {

using Verb = action::Process::Verb;
using Change = event::StopRequested::Change;

constexpr int producedRecordSize = 100;

Change changeAtNextStart(const Consumer& consumer, const Setup& setup) {
    const ConsumerConfig next = setup.consumerConfig(consumer.id);
    const Process& process = consumer.process;
    if (next.instanceId.has_value() != process.config->instanceId.has_value())
        return next.instanceId ? Change::StaticOn : Change::StaticOff;
    const bool same =
        next == *process.config && setup.consumers()[consumer.id].settings.subscribe == process.subscription;
    return same ? Change::None : Change::Config;
}

} // namespace

Verdict World::check(const Action& action) const {
    Setup trial = setup();
    if (auto problem = trial.apply(action))
        return problem;
    const auto* process = std::get_if<action::Process>(&action);
    return process ? checkProcess(*process) : std::nullopt;
}

Verdict World::checkProcess(const action::Process& action) const {
    const auto refusal = [&](Problem::Kind kind) { return Problem{kind, "consumer", action.consumer}; };
    const ConsumerId id = setup().consumerId(action.consumer);
    if (!id.valid())
        return refusal(Problem::Kind::UnknownConsumer);
    const Consumer& consumer = m_consumers[id];
    if (action.verb == Verb::Start)
        return consumer.running() ? Verdict(refusal(Problem::Kind::AlreadyRunning)) : std::nullopt;
    if (!consumer.running())
        return refusal(Problem::Kind::NotRunning);
    if ((action.verb == Verb::Stop || action.verb == Verb::Restart) && consumer.process.stopRequested)
        return refusal(Problem::Kind::AlreadyStopping);
    if (action.verb == Verb::Hang && consumer.process.hung)
        return refusal(Problem::Kind::AlreadyHung);
    if (action.verb == Verb::Resume && !consumer.process.hung)
        return refusal(Problem::Kind::NotHung);
    return std::nullopt;
}

void World::take(const Action& action, Context& context) {
    // Process actions are the common ones, and leave the setup shared between checkpoints.
    const auto* process = std::get_if<action::Process>(&action);
    std::optional<Setup> next = process ? std::nullopt : std::optional(setup());
    if (const Verdict problem = process ? checkProcess(*process) : next->apply(action)) {
        context.record(event::ActionRefused{Shared(action), *problem});
        return;
    }
    context.record(event::ActionTaken{Shared(action)});
    if (next)
        adopt(std::move(*next), context);
    std::visit(Overloaded{
                   [&](const action::Process& a) { control(a, context); },
                   [&](const action::Add& a) { start(setup().consumerId(a.consumer), context); },
                   [&](const action::Set& a) { updateApps(a, context); },
                   [&](const action::Produce& a) { produce(a, context); },
                   [&](const action::SetRate& a) {
                       m_producers[setup().producerId(a.producer)].setRate(a.rate, context);
                   },
                   [](const auto&) {},
               },
               action);
}

void World::control(const action::Process& action, Context& context) {
    Consumer& consumer = m_consumers[setup().consumerId(action.consumer)];
    Client client(consumer, context);
    switch (action.verb) {
    case Verb::Start:
        return start(consumer.id, context);
    case Verb::Stop:
        return client.stop(std::nullopt, Change::None);
    case Verb::Restart:
        return client.stop(action.after, changeAtNextStart(consumer, setup()));
    case Verb::Kill:
        return client.kill();
    case Verb::Hang:
        return client.hang();
    case Verb::Resume:
        return client.resume();
    }
}

void World::updateApps(const action::Set& action, Context& context) {
    const EventId cause = context.cause();
    for (const ConsumerId id : action.consumer.empty()
                                   ? setup().groups()[setup().groupId(action.group)].consumers
                                   : std::vector{setup().consumerId(action.consumer)}) {
        Consumer& consumer = m_consumers[id];
        if (!consumer.running())
            continue;
        const AppConfig app =
            resolveAppConfig(setup().consumers()[id].settings.app, consumer.process.config->enableAutoCommit);
        context.because(cause);
        if (app != consumer.app)
            Client(consumer, context).setApp(app);
    }
}

void World::produce(const action::Produce& action, Context& context) {
    const TopicId topic = setup().topicId(action.topic);
    std::optional<int> partition = action.partition;
    if (!partition && action.key)
        partition = partitionForKey(*action.key, metadata()[topic].partitions());
    if (partition)
        m_server.append({topic, *partition}, action.count, producedRecordSize, context);
    else
        appendEvenly(topic, action.count, producedRecordSize, m_produceCursors[topic], m_server, context);
    m_server.wakeFetches(context);
}

} // namespace lab
