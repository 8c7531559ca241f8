#include "app/words/report_words.h"

#include "app/words/action_words.h"
#include "app/words/wording.h"

namespace lab {

QString ReportWords::of(const Report& report, const Names& names) {
    using enum Report::What;
    const QString who =
        report.consumer.valid() ? names.of(report.consumer) : Names::shortMemberId(report.memberId);
    const QString group = report.group.valid() ? names.of(report.group) : QString();
    const QString number = QString::number(report.number);
    const QString detail = Wording::excerpt(report.detail);
    const QString partitions = names.of(report.partitions);
    switch (report.what) {
    case Acted:
        return tr("The script of the recording acts: %1.").arg(ActionWords::of(*report.action).label);
    case Started:
        return tr("%1 starts.").arg(who);
    case Join:
        return (report.memberId.empty() ? tr("%1 sends JoinGroup.")
                                        : tr("%1 asks to join, with a heartbeat."))
            .arg(who);
    case MemberIdRequired:
        return tr("%1 is given a member id, and has to join again with it.").arg(who);
    case Joined:
        return (report.leader ? tr("%1 hears that it is the leader of generation %2.")
                              : tr("%1 hears that it is a follower in generation %2."))
            .arg(who, number);
    case Assigned:
        return report.partitions.empty() ? tr("%1 is given no new partitions.").arg(who)
                                         : tr("%1 is given %2.").arg(who, partitions);
    case Revoked:
        return report.partitions.empty() ? tr("%1 has nothing to give up.").arg(who)
                                         : tr("%1 gives up %2.").arg(who, partitions);
    case Lost:
        return tr("%1 finds that it has lost %2.").arg(who, partitions);
    case HeartbeatError:
        return tr("%1's heartbeat is answered with %2.").arg(who, detail);
    case PollTimeout:
        return tr("%1 has not polled within max.poll.interval.ms.").arg(who);
    case SessionTimeout:
        return tr("%1 has had no answer for a whole session, and gives up its partitions.").arg(who);
    case Exception:
        return tr("%1 meets %2.").arg(who, detail);
    case Reset:
        return tr("%1 has no usable offset for %2, and starts at %3.").arg(who, partitions, number);
    case Leave:
        return (report.number == staticLeaveEpoch ? tr("%1 leaves, and asks to have its place kept.")
                                                  : tr("%1 leaves the group."))
            .arg(who);
    case Delivered:
        return tr("%1 is handed %2, in delivery %3.")
            .arg(who, names.of(Records{report.partitions.at(0), report.number, report.number + report.count}),
                 QString::number(report.delivery));
    case AcknowledgementFailed:
        return tr("%1's acknowledgement for %2 fails with %3.").arg(who, partitions, detail);
    case Converted:
        return (report.detail == "classic" ? tr("The coordinator converts %1 back to a classic group.")
                                           : tr("The coordinator converts %1 to KIP-848."))
            .arg(group);
    case JoinTimeout:
    case SyncTimeout:
        return tr("%1 did not rejoin in time, and is removed.").arg(who);
    case Administered:
        return tr("Kafka carries out %2 for %1.").arg(group, detail);
    case AdminRefused:
        return tr("Kafka refuses %2 for %1.").arg(group, detail);
    case Stopped:
        return tr("%1 has closed, and its process ends.").arg(who);
    case Killed:
        return tr("%1 is killed.").arg(who);
    case Failed:
        return tr("%1's process ends with an error.").arg(who);
    case Seen:
        return report.partitions.empty() ? tr("%1 appears in the group.").arg(who)
                                         : tr("%1 is in the group, and holds %2.").arg(who, partitions);
    case Admitted:
        return report.number < 0 ? tr("%1 has joined.").arg(who)
                                 : tr("%1 has joined generation %2.").arg(who, number);
    case Gone:
        return tr("%1 is no longer in the group.").arg(who);
    case Untold:
        return tr("The log does not show when this rebalance of %1 ends.").arg(group);
    case State:
        if (report.number < 0)
            return tr("%1 is now %2.").arg(group, qs(name(report.state)));
        if (report.protocol == GroupProtocol::Consumer)
            return tr("%1 is now %2, at epoch %3.").arg(group, qs(name(report.state)), number);
        return tr("%1 is now %2, in generation %3.").arg(group, qs(name(report.state)), number);
    case Loaded:
        return tr("Another broker takes over as the coordinator of %1.").arg(group);
    case GroupEpoch:
        return tr("The group epoch of %1 rises to %2.").arg(group, number);
    case Target:
        return tr("The coordinator runs the %1 assignor, and has a target for epoch %2.").arg(detail, number);
    case Reconciled:
        return (report.settled ? tr("The coordinator has %1 at its target, in epoch %2.")
                               : tr("The coordinator has %1 in epoch %2, and not yet at its target."))
            .arg(who, number);
    case Expired:
        return tr("The coordinator has not heard from %1 in time, and removes it.").arg(who);
    case RevocationTimeout:
        return tr("%1 did not give up its partitions in time, and is removed.").arg(who);
    case OffsetsReset:
        return tr("The offsets of %1 are reset.").arg(group);
    case ResetRefused:
        break;
    }
    return tr("Kafka refuses to reset the offsets of %1, as it has members.").arg(group);
}

} // namespace lab
