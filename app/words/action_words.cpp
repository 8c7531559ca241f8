#include "app/words/action_words.h"

#include "app/words/names.h"
#include "app/words/wording.h"

namespace lab {

ActionWords ActionWords::of(const Action& action) {
    const auto about = [](const QString& whom, const QString& label, const QString& phrase) {
        return ActionWords{label.arg(whom), phrase.arg(whom), whom};
    };
    return std::visit(
        Overloaded{
            [](const action::Process& a) { return of(a); },
            [](const action::Add& a) {
                return ActionWords{tr("Add %1").arg(qs(a.consumer)),
                                   tr("%1 was added to %2").arg(qs(a.consumer), qs(a.group)),
                                   qs(a.consumer + " to " + a.group)};
            },
            [&](const action::Set& a) {
                const QString whom = qs(a.consumer.empty() ? a.group : a.consumer);
                return ActionWords{labelOf(a), tr("The settings of %1 were changed").arg(whom), whom};
            },
            [](const action::Produce& a) {
                return ActionWords{tr("Produce %1 to %2").arg(Names::number(a.count), qs(a.topic)),
                                   tr("Records were written to %1").arg(qs(a.topic)),
                                   QString::number(a.count) + " to " + qs(a.topic)};
            },
            [](const action::SetRate& a) {
                return ActionWords{tr("Set %1 to %2/s").arg(qs(a.producer), Names::rate(a.rate)),
                                   tr("The rate of %1 was changed").arg(qs(a.producer)),
                                   qs(a.producer) + u' ' + Wording::rate(a.rate)};
            },
            [&](const action::Downstream& a) {
                using enum action::Downstream::Verb;
                return about(qs(a.group),
                             a.verb == Slow   ? tr("Slow down what %1 calls")
                             : a.verb == Stop ? tr("Stop what %1 calls")
                                              : tr("Restore what %1 calls"),
                             a.verb == Restore ? tr("The service that %1 calls recovered")
                                               : tr("The service that %1 calls got into trouble"));
            },
            [&](const action::AddTopic& a) {
                return about(qs(a.topic.name), tr("Add %1"), tr("The topic %1 was created"));
            },
            [&](const action::AddProducer& a) {
                return about(qs(a.producer.name), tr("Add %1"), tr("The producer %1 was added"));
            },
            [&](const action::AddGroup& a) {
                return about(qs(a.group), tr("Add %1"), tr("The group %1 was added"));
            },
            [](const action::SetCluster&) {
                return ActionWords{tr("Change the brokers"), tr("The brokers' settings were changed"), {}};
            },
            [&](const action::SetTopic& a) {
                return about(qs(a.topic), tr("Change %1"), tr("The settings of %1 were changed"));
            },
            [](const action::AddPartitions& a) {
                const QString total = Names::partitionCount(a.total);
                return ActionWords{tr("Grow %1 to %2").arg(qs(a.topic), total),
                                   tr("%1 was grown to %2").arg(qs(a.topic), total),
                                   qs(a.topic) + u' ' + QString::number(a.total)};
            },
            [](const action::Poison& a) {
                const QString offset = QString::number(a.offset);
                const QString number = QString::number(a.partition.partition);
                return ActionWords{tr("Poison offset %1 of %2-%3").arg(offset, qs(a.partition.topic), number),
                                   tr("Record %1 was poisoned").arg(offset),
                                   qs(a.partition.topic) + u'-' + number + u'@' + offset};
            },
            [&](const action::RollingRestart& a) {
                return about(qs(a.group), tr("Restart %1 in turn"), tr("A rolling restart of %1 was begun"));
            },
            [](const action::SwitchProtocol& a) {
                const bool rolling = a.way == action::SwitchProtocol::Way::Rolling;
                const QString label = labelOf(a.to).arg(qs(a.group));
                return ActionWords{rolling ? tr("%1, one by one").arg(label) : label,
                                   tr("The protocol of %1 was switched").arg(qs(a.group)),
                                   qs(a.group) + u' ' + qs(name(a.to)) + (rolling ? " rolling" : "")};
            },
            [&](const action::DeleteTopic& a) {
                return about(qs(a.topic), tr("Delete %1"), tr("The topic %1 was deleted"));
            },
            [&](const action::DeleteGroup& a) {
                return about(qs(a.group), tr("Delete %1"), tr("The deletion of %1 was asked for"));
            },
            [](const action::DeleteOffsets& a) {
                return ActionWords{tr("Delete the offsets of %1").arg(qs(a.group)),
                                   tr("The deletion of %1's offsets was asked for").arg(qs(a.group)),
                                   qs(a.group + " " + a.topic)};
            },
            [](const action::RemoveMember& a) {
                return ActionWords{tr("Remove the member %1").arg(qs(a.instance)),
                                   tr("The removal of the member %1 was asked for").arg(qs(a.instance)),
                                   qs(a.instance + " from " + a.group)};
            },
            [&](const action::Broker& a) {
                switch (a.verb) {
                case action::Broker::Verb::Kill:
                    return about(QString::number(a.broker), tr("Kill broker %1"), tr("Broker %1 was killed"));
                case action::Broker::Verb::Start:
                    break;
                }
                return about(QString::number(a.broker), tr("Start broker %1"), tr("Broker %1 was started"));
            },
            [&](const action::ResetOffsets& a) {
                return about(qs(a.group), tr("Reset the offsets of %1"),
                             tr("A reset of %1's offsets was asked for"));
            },
            [](const action::Intercept& a) {
                const QString api = qs(name(a.api));
                return ActionWords{
                    (a.delay ? tr("Delay a %1 of %2") : tr("Drop a %1 of %2")).arg(api, qs(a.consumer)),
                    (a.delay ? tr("A delay was set for %1's %2") : tr("A drop was set for %1's %2"))
                        .arg(qs(a.consumer), api),
                    qs(a.consumer) + u' ' + api + (a.response ? " response" : " request")};
            },
        },
        action);
}

ActionWords ActionWords::of(const action::Process& action) {
    using Verb = action::Process::Verb;
    const auto words = [&](const QString& label, const QString& phrase) {
        const QString who = qs(action.consumer);
        return ActionWords{label.arg(who), phrase.arg(who),
                           who + (action.fromCoordinator ? " from its coordinator" : "")};
    };
    switch (action.verb) {
    case Verb::Stop:
        return words(tr("Stop %1"), tr("%1 was stopped"));
    case Verb::Kill:
        return words(tr("Kill %1"), tr("%1 was killed"));
    case Verb::Start:
        return words(tr("Start %1"), tr("%1 was started"));
    case Verb::Restart:
        return words(tr("Restart %1"), tr("%1 was restarted"));
    case Verb::Hang:
        return words(tr("Hang %1"), tr("%1's poll thread was hung"));
    case Verb::Resume:
        return words(tr("Resume %1"), tr("%1's poll thread was freed"));
    case Verb::Freeze:
        return words(tr("Freeze %1"), tr("%1's process was frozen"));
    case Verb::Throw:
        return words(tr("Make %1 throw"), tr("A record was made to throw in %1"));
    case Verb::Disconnect:
        return action.fromCoordinator
                   ? words(tr("Cut %1 off its coordinator"), tr("%1 was cut off from its coordinator"))
                   : words(tr("Disconnect %1"), tr("%1 was cut off from the network"));
    case Verb::Reconnect:
        break;
    }
    return words(tr("Reconnect %1"), tr("%1 was reconnected"));
}

QString ActionWords::labelOf(const action::Set& action) {
    const QString whom = qs(action.consumer.empty() ? action.group : action.consumer);
    const Overrides& changes = action.overrides;
    if (changes.subscribe || changes.config.size() + changes.app.size() != 1)
        return tr("Change %1").arg(whom);
    const auto& [key, value] = *(changes.config.empty() ? changes.app : changes.config).begin();
    if (key == "group.instance.id")
        return (value ? tr("Make %1 static") : tr("Make %1 dynamic")).arg(whom);
    return tr("Set %1 of %2").arg(qs(key), whom);
}

QString ActionWords::labelOf(RebalanceStyle style) {
    switch (style) {
    case RebalanceStyle::Eager:
        return tr("Switch %1 to eager");
    case RebalanceStyle::Cooperative:
        return tr("Switch %1 to cooperative");
    case RebalanceStyle::Consumer:
        break;
    }
    return tr("Switch %1 to KIP-848");
}

} // namespace lab
