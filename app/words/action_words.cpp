#include "app/words/action_words.h"

#include "app/words/names.h"
#include "app/words/trace.h"
#include "app/words/wording.h"

namespace lab {

QString ActionWords::of(const Action& action, const Setup& setup) {
    QString words = std::visit(
        Overloaded{
            [](const action::Add& a) { return tr("Add %1").arg(qs(a.consumer)); },
            [](const action::Process& a) { return of(a); },
            [](const action::Set& a) { return of(a); },
            [](const action::Produce& a) {
                return tr("Produce %1 to %2").arg(Names::number(a.count), qs(a.topic));
            },
            [](const action::SetRate& a) {
                return tr("Set %1 to %2/s").arg(qs(a.producer), Names::rate(a.rate));
            },
            [](const action::AddTopic& a) { return tr("Add %1").arg(qs(a.topic.name)); },
            [](const action::AddProducer& a) { return tr("Add %1").arg(qs(a.producer.name)); },
            [](const action::AddGroup& a) { return tr("Add %1").arg(qs(a.group)); },
            [](const action::SetCluster&) { return tr("Change the brokers"); },
            [](const action::SetTopic& a) { return tr("Change %1").arg(qs(a.topic)); },
            [](const action::AddPartitions& a) {
                return tr("Grow %1 to %2").arg(qs(a.topic), Names::partitionCount(a.total));
            },
            [](const action::Poison& a) {
                return tr("Poison offset %1 of %2-%3")
                    .arg(QString::number(a.offset), qs(a.partition.topic),
                         QString::number(a.partition.partition));
            },
            [](const action::RollingRestart& a) { return tr("Restart %1 in turn").arg(qs(a.group)); },
            [](const action::SwitchProtocol& a) {
                return (a.to == RebalanceStyle::Eager         ? tr("Switch %1 to eager")
                        : a.to == RebalanceStyle::Cooperative ? tr("Switch %1 to cooperative")
                                                              : tr("Switch %1 to KIP-848"))
                    .arg(qs(a.group));
            },
            [](const action::Broker& a) {
                return (a.verb == action::Broker::Verb::Kill ? tr("Kill broker %1") : tr("Start broker %1"))
                    .arg(a.broker);
            },
            [](const action::ResetOffsets& a) { return tr("Reset the offsets of %1").arg(qs(a.group)); },
            [](const action::Intercept& a) {
                return (a.delay ? tr("Delay a %1 of %2") : tr("Drop a %1 of %2"))
                    .arg(qs(name(a.api)), qs(a.consumer));
            },
            [](const auto&) { return QString(); },
        },
        action);
    if (!words.isEmpty())
        return words;
    // Any other goes by its name in a scenario file.
    words = traceText({.data = event::ActionTaken{Shared(action)}}, setup).section(u' ', 1);
    return words.left(1).toUpper() + words.mid(1);
}

QString ActionWords::of(const action::Process& action) {
    using Verb = action::Process::Verb;
    const QString who = qs(action.consumer);
    switch (action.verb) {
    case Verb::Stop:
        return tr("Stop %1").arg(who);
    case Verb::Kill:
        return tr("Kill %1").arg(who);
    case Verb::Start:
        return tr("Start %1").arg(who);
    case Verb::Restart:
        return tr("Restart %1").arg(who);
    case Verb::Hang:
        return tr("Hang %1").arg(who);
    case Verb::Resume:
        return tr("Resume %1").arg(who);
    case Verb::Throw:
        return tr("Make %1 throw").arg(who);
    case Verb::Disconnect:
        return (action.fromCoordinator ? tr("Cut %1 off its coordinator") : tr("Disconnect %1")).arg(who);
    case Verb::Reconnect:
        return tr("Reconnect %1").arg(who);
    default:
        return {};
    }
}

QString ActionWords::of(const action::Set& action) {
    const QString whom = qs(action.consumer.empty() ? action.group : action.consumer);
    const Overrides& changes = action.overrides;
    if (changes.subscribe || changes.config.size() + changes.app.size() != 1)
        return tr("Change %1").arg(whom);
    const auto& [key, value] = *(changes.config.empty() ? changes.app : changes.config).begin();
    if (key == "group.instance.id")
        return (value ? tr("Make %1 static") : tr("Make %1 dynamic")).arg(whom);
    return tr("Set %1 of %2").arg(qs(key), whom);
}

} // namespace lab
