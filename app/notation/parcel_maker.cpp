#include "app/notation/parcel_maker.h"

#include "app/words/message_words.h"
#include "app/words/sequence_notes.h"
#include "app/words/wording.h"
#include "model/core/scenario/fields.h"
#include "model/run/causes.h"

#include <ranges>

namespace lab {
namespace {

using Look = Parcel::Token::Look;

constexpr std::size_t mostMembers = 6;
constexpr std::size_t mostPartitions = 8;

Parcel::Token words(const QString& text, const QColor& color = {}) {
    return {Look::Words, text, color};
}

void countRest(std::vector<Parcel::Token>& cargo, std::size_t all, std::size_t shown) {
    if (all > shown)
        cargo.push_back(words(u'+' + QString::number(all - shown)));
}

const char* iconOf(Api api) {
    switch (api) {
    case Api::JoinGroup:
        return "join";
    case Api::SyncGroup:
        return "sync";
    case Api::Heartbeat:
    case Api::ConsumerGroupHeartbeat:
    case Api::ShareGroupHeartbeat:
        return "heartbeat";
    case Api::LeaveGroup:
        return "leave";
    case Api::OffsetCommit:
    case Api::OffsetFetch:
    case Api::ShareAcknowledge:
        return "committed";
    case Api::FindCoordinator:
        return "coordinator";
    case Api::Metadata:
    case Api::ListOffsets:
    case Api::Fetch:
    case Api::ShareFetch:
        break;
    }
    return "broker";
}

} // namespace

QColor ParcelMaker::inkOf(Api api, const Theme& theme) {
    switch (api) {
    case Api::JoinGroup:
        return theme.accent;
    case Api::SyncGroup:
        return theme.stable;
    case Api::LeaveGroup:
        return theme.rebalancing;
    case Api::OffsetCommit:
    case Api::OffsetFetch:
    case Api::ShareAcknowledge:
        return theme.text;
    case Api::Heartbeat:
    case Api::ConsumerGroupHeartbeat:
    case Api::FindCoordinator:
    case Api::Metadata:
    case Api::ListOffsets:
    case Api::Fetch:
    case Api::ShareFetch:
    case Api::ShareGroupHeartbeat:
        break;
    }
    return theme.muted;
}

Parcel ParcelMaker::of(const Header& header, const Body& body, EventId sent) const {
    Parcel parcel{header.isResponse ? Parcel::Shape::Answer : Parcel::Shape::Request, iconOf(header.api),
                  qs(name(header.api)), inkOf(header.api, m_theme), m_theme.surface};
    if (header.error == ErrorCode::None) {
        const auto* sync = std::get_if<SyncGroupRequest>(&body);
        parcel.deals = sync && !sync->assignments.empty();
        parcel.cargo = cargoOf(header, body, sent);
        return parcel;
    }
    const bool mishap = isMishap(header.error);
    parcel.ink = mishap ? m_theme.danger : parcel.ink;
    parcel.fill = mishap ? m_theme.dangerFill : m_theme.rebalancingFill;
    parcel.cargo = {words(qs(name(header.error)), mishap ? m_theme.danger : m_theme.rebalancing)};
    if (const QString gloss = MessageWords::gloss(header.error); !gloss.isEmpty())
        parcel.cargo.push_back(words(gloss));
    return parcel;
}

ParcelMaker::Cargo ParcelMaker::cargoOf(const Header& header, const Body& body, EventId sent) const {
    const ConsumerId who = header.client.consumer;
    return std::visit(
        Overloaded{
            [&](const JoinGroupRequest& join) {
                const Identity& identity = join.identity;
                if (identity.memberId.empty())
                    return Cargo{words(identity.instanceId
                                           ? tr("instance id %1").arg(qs(*identity.instanceId))
                                           : tr("no member id yet"))};
                return partitions(tr("keeps"), join.subscription.owned, who);
            },
            [&](const JoinGroupResponse& answer) { return memberList(answer, header.group, sent); },
            [&](const SyncGroupRequest& sync) {
                return sync.assignments.empty()
                           ? Cargo{words(tr("my share?"))}
                           : plan({words(tr("the plan"))}, sync.assignments, header.group, sent);
            },
            [&](const SyncGroupResponse& answer) {
                return partitions(tr("your share"), answer.assignment, who, tr("no partitions"));
            },
            [&](const ConsumerGroupHeartbeatRequest& beat) { return cargoOf(beat, who); },
            [&](const ConsumerGroupHeartbeatResponse& answer) {
                const QString epoch = tr("epoch %1").arg(answer.memberEpoch);
                return !answer.assignment ? Cargo{words(epoch)}
                                          : partitions(tr("%1, your share").arg(epoch), *answer.assignment,
                                                       who, tr("%1, no partitions").arg(epoch));
            },
            [](const FindCoordinatorResponse& found) {
                return Cargo{words(tr("it is broker %1").arg(found.coordinator))};
            },
            [&](const OneOf<OffsetCommitRequest, OffsetsResponse> auto& each) {
                return offsets(each.offsets, who);
            },
            [&](const OffsetFetchRequest& asked) { return partitions({}, asked.partitions, who); },
            [&](const OneOf<std::monostate, MetadataResponse, HeartbeatRequest, LeaveGroupRequest,
                            ListOffsetsRequest, FetchRequest, FetchResponse, ShareRequest,
                            ShareResponse> auto&) {
                // These go to whichever broker, though they are drawn on the coordinator's lane.
                return isForCoordinator(header.api) || header.isResponse
                           ? Cargo{}
                           : Cargo{words(tr("to broker %1").arg(header.broker))};
            },
        },
        body);
}

ParcelMaker::Cargo ParcelMaker::cargoOf(const ConsumerGroupHeartbeatRequest& beat, ConsumerId sender) const {
    const int epoch = beat.identity.generation;
    if (epoch <= joinEpoch)
        return {words((epoch == joinEpoch ? tr("join: epoch %1") : tr("leave: epoch %1")).arg(epoch))};
    return beat.owned ? partitions(tr("I now hold"), *beat.owned, sender, tr("holds nothing"))
                      : Cargo{words(tr("epoch %1").arg(epoch))};
}

ParcelMaker::Cargo ParcelMaker::memberList(const JoinGroupResponse& answer, GroupId group,
                                           EventId sent) const {
    if (answer.members.empty())
        return {words(tr("generation %1").arg(answer.generation))};
    std::vector<ConsumerId> members;
    for (const MemberSubscription& each : std::views::take(answer.members, mostMembers))
        members.push_back(consumerBehind(m_run, each.memberId, group, sent));
    std::ranges::sort(members);
    Cargo cargo{words(tr("you lead:"))};
    for (const ConsumerId id : members)
        cargo.push_back(member(id));
    countRest(cargo, answer.members.size(), members.size());
    return cargo;
}

ParcelMaker::Cargo ParcelMaker::plan(Cargo cargo, const Shares& shares, std::size_t members) const {
    for (const auto& [owner, share] : std::views::take(shares, mostMembers)) {
        cargo.push_back(member(owner));
        std::ranges::copy(partitions({}, share, owner, tr("nothing")), std::back_inserter(cargo));
    }
    countRest(cargo, members, mostMembers);
    return cargo;
}

ParcelMaker::Cargo ParcelMaker::plan(Cargo cargo, const std::vector<MemberAssignment>& shares, GroupId group,
                                     EventId sent) const {
    Shares known;
    for (const MemberAssignment& each : std::views::take(shares, mostMembers))
        known.emplace_back(consumerBehind(m_run, each.memberId, group, sent), each.partitions);
    std::ranges::sort(known);
    return plan(std::move(cargo), known, shares.size());
}

ParcelMaker::Cargo ParcelMaker::partitions(const QString& lead, const Partitions& partitions,
                                           ConsumerId owner, const QString& otherwise) const {
    Cargo cargo;
    if (const QString& text = partitions.empty() ? otherwise : lead; !text.isEmpty())
        cargo.push_back(words(text));
    for (const TopicPartition partition : std::views::take(partitions, mostPartitions))
        cargo.push_back({Look::Partition, m_names.of(partition), m_theme.member(owner.index)});
    countRest(cargo, partitions.size(), mostPartitions);
    return cargo;
}

ParcelMaker::Cargo ParcelMaker::offsets(const std::vector<PartitionOffset>& offsets, ConsumerId owner) const {
    constexpr std::size_t most = 3;
    Cargo cargo;
    for (const PartitionOffset& each : std::views::take(offsets, most))
        cargo.push_back({Look::Partition,
                         each.offset == noOffset ? tr("%1: none").arg(m_names.of(each.partition))
                                                 : m_names.of(std::vector{each}),
                         m_theme.member(owner.index)});
    countRest(cargo, offsets.size(), most);
    return cargo;
}

Parcel::Token ParcelMaker::member(ConsumerId id) const {
    return {Look::Member, id.valid() ? m_names.initials(id) : QStringLiteral("?"), m_theme.member(id.index)};
}

Parcel ParcelMaker::of(const Event& event) const {
    if (const auto* sent = event.as<event::MessageSent>())
        return of(sent->message->header, sent->message->body, event.id);
    const ConsumerId who = subjectOf(event);
    const auto note = [&](const QString& title, Cargo cargo) {
        return Parcel{.title = title, .ink = m_theme.text, .fill = m_theme.sunken, .cargo = std::move(cargo)};
    };
    if (const auto* computed = event.as<event::AssignmentComputed>()) {
        Cargo cargo = plan({}, computed->result, m_run.names().consumers()[who].group, event.id);
        std::ranges::copy(partitions(tr("nobody yet:"), computed->withheld, {}), std::back_inserter(cargo));
        return note(tr("deals by %1").arg(qs(name(computed->assignor))), cargo);
    }
    if (const auto* target = event.as<event::TargetComputed>())
        return note(tr("deals epoch %1").arg(target->epoch),
                    plan({}, target->targets, target->targets.size()));
    if (const auto* revoked = event.as<event::PartitionsRevoked>(); revoked && !revoked->lost) {
        Parcel parcel = note(tr("gives up"), partitions({}, revoked->partitions, who));
        for (Parcel::Token& token : parcel.cargo)
            token.look = token.look == Look::Partition ? Look::GivenUp : token.look;
        return parcel;
    }
    if (const auto* rejoin = event.as<event::RejoinNeeded>(); rejoin && rejoin->api == Api::Metadata)
        return note(tr("refreshes its metadata"), {words(tr("the topics have changed"))});
    if (const auto* assigned = event.as<event::PartitionsAssigned>();
        assigned && !assigned->partitions.empty())
        return note(tr("reads"), partitions({}, assigned->partitions, who));
    if (const auto* set = event.as<event::PositionsSet>())
        return note(tr("reads from"), offsets(set->positions, who));

    const SequenceLabel label = SequenceNotes(m_run.names()).of(event);
    Parcel parcel = note(label.text, label.detail.isEmpty() ? Cargo{} : Cargo{words(label.detail)});
    using Tone = SequenceLabel::Tone;
    for (const auto& [tone, ink, fill] :
         {std::tuple(Tone::Danger, m_theme.danger, m_theme.dangerFill),
          std::tuple(Tone::Stable, m_theme.stable, m_theme.stableFill),
          std::tuple(Tone::Rebalancing, m_theme.rebalancing, m_theme.rebalancingFill)})
        if (label.tone == tone)
            std::tie(parcel.ink, parcel.fill) = std::pair(ink, fill);
    return parcel;
}

} // namespace lab
