#include "app/formats/log/explanation.h"

#include "app/formats/scenario_writer.h"
#include "app/words/names.h"
#include "app/words/wording.h"
#include "model/incident/rerun.h"

#include <QDateTime>

namespace lab::logs {

using incident::Cause;
using incident::Claim;

QString Explanation::group() const {
    return m_incident.group.empty() ? tr("A group that the log does not name") : qs(m_incident.group);
}

bool Explanation::shows(Claim::Kind kind) const {
    return std::ranges::count(m_incident.findings, kind, &Claim::kind) > 0 ||
           std::ranges::any_of(m_incident.rebalances,
                               [&](const auto& round) { return round.claim.kind == kind; });
}

bool Explanation::isWrittenBy(incident::Fact::Program program) const {
    return std::ranges::count(m_incident.facts, program, &incident::Fact::program) > 0;
}

QString Explanation::headline() const {
    switch (m_incident.cause) {
    case Cause::FencedInstance:
        return tr("Two consumers used the same group.instance.id.");
    case Cause::InconsistentProtocol:
        return tr("A consumer could not join, as it shares no assignor with the group.");
    case Cause::PollTimeout:
        return tr("A consumer took too long between two polls.");
    case Cause::SessionTimeout:
        return tr("A consumer's heartbeats stopped, and its session timed out.");
    case Cause::OffsetReset:
        return shows(Claim::Kind::OutOfRange)
                   ? tr("The partition no longer had the offset that the group asked for.")
                   : tr("The group had no committed offset to start from.");
    case Cause::CoordinatorMoved:
        return tr("Another broker took over as the group's coordinator.");
    case Cause::MetadataChanged:
        return tr("The group's topics or their partitions changed.");
    case Cause::MemberLeft:
        return tr("A consumer left the group.");
    case Cause::MemberJoined:
        return tr("A consumer joined the group.");
    case Cause::Unknown:
        break;
    }
    return tr("These logs do not show the cause.");
}

QString Explanation::nameOf(Cause cause) {
    static const std::map<Cause, const char*> names{
        {Cause::PollTimeout, QT_TR_NOOP("a poll timeout")},
        {Cause::SessionTimeout, QT_TR_NOOP("a session timeout")},
        {Cause::CoordinatorMoved, QT_TR_NOOP("a new coordinator")},
        {Cause::MetadataChanged, QT_TR_NOOP("changed topics")},
        {Cause::MemberLeft, QT_TR_NOOP("a member that left")},
        {Cause::MemberJoined, QT_TR_NOOP("a member that joined")}};
    return names.contains(cause) ? tr(names.at(cause)) : tr("something that the logs do not show");
}

QString Explanation::tally() const {
    std::map<Cause, int> counts;
    for (const incident::Round& round : m_incident.rebalances)
        ++counts[round.claim.cause];
    if (counts.size() == 1 && m_incident.cause == Cause::Unknown)
        return {};
    if (counts.size() == 1)
        return (m_incident.rebalances.size() == 1 ? tr("It was due to %1.") : tr("Each was due to %1."))
            .arg(nameOf(counts.begin()->first));
    QStringList parts;
    for (const auto& [cause, count] : counts)
        parts << QStringLiteral("%1 (%2)").arg(nameOf(cause), Names::number(count));
    return tr("They were due to %1.").arg(Names::list(parts));
}

QString Explanation::summary() const {
    const auto& rounds = m_incident.rebalances;
    QStringList sentences;
    if (rounds.empty())
        sentences << tr("The logs show no rebalance.");
    else if (rounds.size() == 1)
        sentences << tr("The logs show one rebalance.") << tally();
    else if (m_incident.timed())
        sentences << tr("The logs show %1 rebalances within %2.")
                         .arg(Names::number(std::ssize(rounds)),
                              Wording::roughly(rounds.back().claim.at - rounds.front().claim.at))
                  << tally();
    else
        sentences << tr("The logs show %1 rebalances.").arg(Names::number(std::ssize(rounds))) << tally();
    if (m_incident.unseen > 0)
        sentences << tr("The generations tell of %1 more in between.").arg(Names::number(m_incident.unseen));
    if (m_reading.shortened.contains(qs(m_incident.group)))
        sentences << tr(
            "This group has more lines than the lab keeps, so only the last part of each file counts.");
    return sentences.join(u' ').simplified();
}

QString Explanation::sentence(const Claim& claim) const {
    using enum Claim::Kind;
    const QString who = claim.member < 0 ? tr("A member") : qs(m_incident.members[claim.member].name);
    switch (claim.kind) {
    case Joined:
        return tr("%1 joined the group.").arg(who);
    case Returned:
        return tr("%1 joined again after %2.").arg(who, nameOf(claim.cause));
    case Left:
        return tr("%1 left the group.").arg(who);
    case PollTimeout:
        return tr("%1 did not poll within max.poll.interval.ms, which put it out of the group.").arg(who);
    case MissedRebalance:
        return tr("%1 did not take part in a rebalance within max.poll.interval.ms, so the coordinator "
                  "removed it.")
            .arg(who);
    case Expired:
        return tr("The coordinator heard nothing from %1 for a whole session, and removed it.").arg(who);
    case Unanswered:
        return tr("%1 had no answer to its heartbeats for a whole session.").arg(who);
    case Forgotten:
        return tr("The coordinator no longer knew %1, as happens once a session has timed out.").arg(who);
    case Dropped:
        return tr("%1 found that it was out of the group. A late poll and a session timeout both end like "
                  "this.")
            .arg(who);
    case Fenced:
        return tr("%1 was shut out, as another consumer has the same group.instance.id.").arg(who);
    case Inconsistent:
        return tr("%1 was refused, as the group's members have none of its assignors.").arg(who);
    case MetadataChanged:
        return claim.member < 0 ? tr("The coordinator saw that the group's topics had changed.")
                                : tr("%1 saw that its topics or its subscription had changed.").arg(who);
    case SecondRound:
        return tr("%1 gave up partitions, and asked for the second round of a cooperative rebalance.")
            .arg(who);
    case Enforced:
        return tr("The application of %1 called enforceRebalance().").arg(who);
    case Rejoined:
        return tr("%1 asked to join again, and gave no reason.").arg(who);
    case CoordinatorMoved:
        return tr("The group's coordinator moved to another broker, or was loaded anew.");
    case CoordinatorLost:
        return tr("%1 lost touch with the coordinator.").arg(who);
    case OutOfRange:
        return tr("%1 asked for an offset that the partition does not have.").arg(who);
    case NoOffset:
        return tr("%1 found no committed offset to start from.").arg(who);
    case Untold:
        break;
    }
    return tr("The logs do not show who began it.");
}

QString Explanation::title(const incident::Round& round) const {
    if (!round.generation)
        return tr("A rebalance");
    return (m_incident.kip848 ? tr("Epoch %1") : tr("Generation %1")).arg(*round.generation);
}

QString Explanation::time(Time at) const {
    if (!m_incident.timed())
        return {};
    const bool days = m_incident.facts.back().at - m_incident.facts.front().at > 20h && at > 8760h;
    return QDateTime::fromMSecsSinceEpoch((at + m_reading.zone) / 1ms)
        .toUTC()
        .toString(days ? "yyyy-MM-dd HH:mm:ss" : "HH:mm:ss");
}

std::vector<const incident::Fact*> Explanation::lines(const Claim& claim) const {
    std::vector<std::size_t> places = claim.facts;
    std::ranges::sort(places);
    std::vector<const incident::Fact*> facts;
    for (const std::size_t place : places)
        if (const incident::Fact& fact = m_incident.facts[place];
            facts.empty() || facts.back()->line != fact.line || facts.back()->file != fact.file)
            facts.push_back(&fact);
    return facts;
}

QByteArray Explanation::question() const {
    const incident::Rerun again = incident::rerun(m_incident);
    ScenarioReading file;
    file.scenario = again.scenario;
    file.scenario->description =
        tr("A simulated group like the one in your logs meets the same trouble. Its rates, "
           "and the settings that the logs do not show, are assumed.")
            .toStdString();
    file.plan = again.plan;
    return writeScenario(file);
}

QString Explanation::nothingHappened() {
    return tr("These logs show neither a rebalance nor trouble in any consumer group.");
}

} // namespace lab::logs
