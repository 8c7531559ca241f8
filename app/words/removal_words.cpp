#include "app/words/removal_words.h"

#include "app/words/wording.h"

namespace lab {

RemovalWords RemovalWords::of(const event::MemberRemoved& removal, const QString& who, bool classic) {
    using Reason = event::MemberRemoved::Reason;
    const QString timeout = Wording::duration(removal.timeout);
    const QString session = qs(settingName(removal.sessionSetBy, "session.timeout.ms"));
    switch (removal.reason) {
    case Reason::Left:
        return {"left", tr("%1 left the group").arg(who),
                (classic ? tr("The coordinator gets %1's LeaveGroup and removes it at once.")
                         : tr("%1 has said goodbye, and the coordinator removes it at once."))
                    .arg(who)};
    case Reason::SessionExpired:
        return {
            "session expired", tr("%1's session expired: no heartbeat for %2").arg(who, timeout),
            tr("No heartbeat from %1 for %2 (%3): the coordinator removes it.").arg(who, timeout, session),
            tr("no heartbeat for %1").arg(timeout), session};
    case Reason::JoinTimedOut:
        return {
            "join timed out", tr("%1 waited too long for its first generation").arg(who),
            tr("%1 has waited %2 for its first generation, and the coordinator drops it.").arg(who, timeout),
            tr("after %1").arg(timeout)};
    case Reason::MissedJoin:
        return {"missed the join", tr("%1 did not rejoin in time").arg(who),
                tr("%1 did not rejoin within %2 (max.poll.interval.ms) and is removed.").arg(who, timeout),
                tr("no JoinGroup in %1").arg(timeout), "max.poll.interval.ms"};
    case Reason::MissedSync:
        return {"missed the sync", tr("%1 sent no SyncGroup in time").arg(who),
                tr("%1 sent no SyncGroup within %2 and is removed.").arg(who, timeout),
                tr("no SyncGroup in %1").arg(timeout), "max.poll.interval.ms"};
    case Reason::GroupFull:
        return {"group full", tr("The group had no room for %1").arg(who),
                tr("The group is full (group.max.size), so %1 loses its place.").arg(who), "group.max.size",
                "group.max.size"};
    case Reason::MissedRevocation:
        return {"missed the revocation", tr("%1 did not let go in time").arg(who),
                tr("%1 did not let go within %2 (max.poll.interval.ms) and is removed.").arg(who, timeout),
                tr("did not revoke in %1").arg(timeout), "max.poll.interval.ms"};
    case Reason::ByAdmin:
        break;
    }
    return {"by an administrator", tr("%1 was removed by hand").arg(who),
            tr("An administrator removes %1, so nobody has to wait for its session to end.").arg(who)};
}

} // namespace lab
