#include "model/run/onlooker.h"

namespace lab {

Onlooker::Onlooker(const Scenario& scenario, Source source) {
    m_now.source = source;
    adopt(setupAt(scenario, -1s));
    // A group that begins in mid-life was formed before the reports begin.
    auto memberId = scenario.memberIds.begin();
    for (GroupSnapshot& group : m_now.groups) {
        for (const ConsumerSpec& spec : scenario.groups.at(group.id.index).consumers) {
            if (!spec.assignment)
                continue;
            group.state = GroupState::Stable;
            group.generation = group.assignmentEpoch = restoredGeneration(group.type);
            for (const ConsumerId id : m_now.setup().consumersNamed(spec.name))
                if (memberId != scenario.memberIds.end())
                    m_seats[group.id][m_now.consumers[id].identity.memberId = *memberId++] = {
                        id, group.generation};
        }
    }
}

void Onlooker::adopt(Setup setup) {
    const auto partitions = [&](TopicId topic) { return setup.topics()[topic].partitions; };
    for (TopicId id{0}; m_now.sharedSetup && id.index < m_now.setup().topics().count(); ++id.index)
        m_now.metrics.partitionsAdded(id, partitions(id) - m_now.setup().topics()[id].partitions,
                                      m_now.now());
    while (m_now.groups.size() < setup.groups().size()) {
        m_now.groups.push_back({m_now.groups.nextId()});
        m_now.metrics.addGroup();
        m_seats.emplace_back();
    }
    for (ConsumerId id{0}; id.index < setup.consumers().count(); ++id.index) {
        const ConsumerSetup& consumer = setup.consumers()[id];
        if (id == m_now.consumers.nextId()) {
            m_now.consumers.push_back({id, consumer.group});
            m_now.consumers.back().vacant = m_now.source != Source::Recording;
            m_now.metrics.addConsumer(consumer.group);
        }
        for (const TopicId topic : consumer.settings.subscribe)
            m_now.metrics.subscribed(consumer.group, topic, partitions(topic), m_now.now());
    }
    m_now.sharedSetup = Shared(std::move(setup));
    for (GroupSnapshot& group : m_now.groups)
        group.type = m_now.protocolOf(group.id);
}

void Onlooker::see(const Event& event) {
    m_now.moment = Moment::of(event);
    m_event = event.id;
    if (const auto* taken = event.as<event::ActionTaken>())
        act(*taken->action);
    else
        follow(*std::get<event::Reported>(event.data).report);
}

void Onlooker::count(EventData data) {
    m_now.metrics.observe({m_event, noEvent, m_now.now(), m_now.moment.steps, std::move(data)});
}

void Onlooker::act(const Action& action) {
    ++m_now.actionsTaken;
    Setup next = m_now.setup();
    if (next.apply(action))
        return;
    adopt(std::move(next));
    // A consumer can report neither that it hangs nor that it is cut off.
    using Verb = action::Process::Verb;
    const auto* process = std::get_if<action::Process>(&action);
    for (const ConsumerId id :
         process ? m_now.setup().consumersNamed(process->consumer) : std::vector<ConsumerId>{}) {
        if (process->verb == Verb::Hang && m_now.consumers[id].running())
            count(event::PollThreadHung{id});
        if (process->verb == Verb::Resume)
            count(event::PollThreadResumed{id});
        if (process->verb == Verb::Disconnect || process->verb == Verb::Reconnect)
            for (const ConsumerId each : m_now.setup().consumers()[id].processMembers)
                m_now.metrics.cut(each, cutFor(*process), m_now.now());
        describe(m_now.consumers[id]);
    }
}

void Onlooker::follow(const Report& report) {
    using enum Report::What;
    if (report.what == Acted)
        return;
    GroupSnapshot& group = m_now.groups[report.group];
    auto& seats = m_seats[group.id];
    const auto number = static_cast<int>(report.number);
    ConsumerSnapshot* consumer = report.consumer.valid() ? &m_now.consumers[report.consumer] : nullptr;
    const auto end = [&](ProcessStatus status) {
        *consumer = {consumer->id, consumer->group, status, consumer->incarnation};
        count(event::ProcessEnded{consumer->id, status});
    };
    if (m_now.source != Source::Recording)
        infer(report);
    switch (report.what) {
    case Seen:
        consumer->identity.memberId = report.memberId;
        hold(consumer->id, report.partitions);
        [[fallthrough]];
    case Started:
        consumer->status = ProcessStatus::Running;
        consumer->vacant = false;
        ++consumer->incarnation;
        break;
    case Admitted:
        consumer->identity = {report.memberId, {}, number};
        consumer->rejoining = false;
        break;
    case Gone:
        end(ProcessStatus::Stopped);
        consumer->vacant = true;
        break;
    case Untold:
        enter(group, GroupState::Stable);
        break;
    case Join:
        consumer->rejoining = true;
        [[fallthrough]];
    case MemberIdRequired:
        if (!report.memberId.empty())
            consumer->identity.memberId = report.memberId;
        break;
    case Joined:
        consumer->identity = {report.memberId, {}, number};
        group.assignor = report.detail;
        group.leader = report.leader ? consumer->id : group.leader;
        break;
    case Assigned:
        consumer->rejoining = false;
        hold(consumer->id, together(m_now.holding(consumer->id).held, report.partitions));
        break;
    case Revoked:
    case Lost:
        hold(consumer->id, without(m_now.holding(consumer->id).held, report.partitions));
        break;
    case Leave:
        // A static member's place is kept.
        if (number == leaveEpoch)
            seats.erase(consumer->identity.memberId);
        // The coordinator may have logged the new epoch first.
        if (group.share())
            hold(consumer->id, {});
        if (group.state == GroupState::Assigning || group.share())
            followEpochs(group);
        break;
    case Stopped:
        end(ProcessStatus::Stopped);
        break;
    case Killed:
        end(ProcessStatus::Killed);
        break;
    case Failed:
        end(ProcessStatus::Failed);
        break;
    case State:
        group.type = report.protocol.value_or(GroupProtocol::Classic);
        group.generation = number;
        enter(group, report.state);
        break;
    case Loaded:
        if (group.classic())
            enter(group, report.number == 0 ? GroupState::Empty : GroupState::Stable);
        break;
    case Converted:
        group.type =
            report.detail == name(GroupProtocol::Classic) ? GroupProtocol::Classic : GroupProtocol::Consumer;
        group.assignmentEpoch = group.generation;
        seats.clear();
        for (const ConsumerSnapshot& each : m_now.consumers)
            if (!group.classic() && each.group == group.id && each.identity.generation > 0)
                seats[each.identity.memberId] = {each.id, group.generation};
        if (group.classic() && group.state != GroupState::PreparingRebalance)
            enter(group, GroupState::Stable);
        break;
    case GroupEpoch:
        group.type = group.share() ? group.type : GroupProtocol::Consumer;
        group.generation = number;
        count(event::GroupEpochBumped{.group = group.id, .epoch = number, .share = group.share()});
        followEpochs(group);
        break;
    case Target:
        group.assignmentEpoch = number;
        group.assignor = report.detail;
        std::erase_if(seats,
                      [&](const auto& seat) { return std::ranges::count(report.members, seat.first) == 0; });
        for (const std::string& member : report.members)
            seats.try_emplace(member);
        followEpochs(group);
        break;
    case Reconciled:
        // A static member's successor takes its place under another id.
        if (consumer && !seats.contains(report.memberId))
            std::erase_if(seats, [&](const auto& seat) { return seat.second.consumer == report.consumer; });
        seats[report.memberId] = {report.consumer, report.settled ? number : noGeneration};
        // A share consumer has no callback that would tell.
        if (group.share() && consumer && consumer->running()) {
            consumer->rejoining = false;
            hold(consumer->id, report.partitions);
        }
        followEpochs(group);
        break;
    case Expired:
    case RevocationTimeout:
    case JoinTimeout:
    case SyncTimeout:
        seats.erase(report.memberId);
        if (group.share())
            followEpochs(group);
        break;
    case Acted:
    case HeartbeatError:
    case PollTimeout:
    case SessionTimeout:
    case Exception:
    case Reset:
    case OffsetsReset:
    case ResetRefused:
    case Delivered:
    case AcknowledgementFailed:
    case Administered:
    case AdminRefused:
        break;
    }
    if (consumer)
        describe(*consumer);
}

void Onlooker::infer(const Report& report) {
    using enum Report::What;
    const auto is = [&](std::initializer_list<Report::What> kinds) {
        return std::ranges::count(kinds, report.what) > 0;
    };
    GroupSnapshot& group = m_now.groups[report.group];
    if (report.what == State) {
        group.assignor = report.detail;
        if (report.state == GroupState::Assigning || report.state == GroupState::Reconciling)
            count(event::GroupEpochBumped{.group = group.id, .epoch = static_cast<int>(report.number)});
    }
    // The last owner may have died, or may not be among the logs.
    for (const ConsumerSnapshot& other : m_now.consumers)
        if (const Partitions& held = m_now.holding(other.id).held;
            is({Assigned, Seen}) && other.id != report.consumer && !common(held, report.partitions).empty())
            hold(other.id, without(held, report.partitions));
    if (!report.consumer.valid())
        return;
    if (is({Started, Expired, JoinTimeout}))
        hold(report.consumer, {});
    if (report.what == PollTimeout)
        count(event::PollThreadHung{report.consumer});
    else if (is({Started, Join, Lost, Revoked, Assigned}))
        count(event::PollThreadResumed{report.consumer});
}

void Onlooker::hold(ConsumerId consumer, Partitions held) {
    count(event::PartitionsAssigned{.consumer = consumer, .partitions = {}, .held = std::move(held)});
}

void Onlooker::describe(ConsumerSnapshot& consumer) const {
    const Holding& holding = m_now.holding(consumer.id);
    consumer.activity = holding.hung           ? Activity::Hung
                        : holding.held.empty() ? (consumer.rejoining ? Activity::Joining : Activity::Running)
                        : consumer.rejoining   ? Activity::RejoiningWhileReading
                        : holding.reads()      ? Activity::Consuming
                                               : Activity::Running;
}

void Onlooker::enter(GroupSnapshot& group, GroupState state) {
    count(event::GroupStateChanged{group.id, group.state, state, group.generation, {}, {}});
    group.state = state;
    // The leader of a new generation is known only when it hears so.
    if (group.leader.valid() && m_now.consumers[group.leader].identity.generation < group.generation)
        group.leader = {};
    if (state == GroupState::Empty)
        group.assignor.clear();
}

void Onlooker::followEpochs(GroupSnapshot& group) {
    const auto& seats = m_seats[group.id];
    const auto settled = [&](const auto& seat) { return seat.second.settledAt == group.assignmentEpoch; };
    // The first member is not named until there is a target.
    enter(group, seats.empty() && group.state != GroupState::Empty ? GroupState::Empty
                 : group.share()                                   ? GroupState::Stable
                 : group.assignmentEpoch < group.generation        ? GroupState::Assigning
                 : std::ranges::all_of(seats, settled)             ? GroupState::Stable
                                                                   : GroupState::Reconciling);
}

} // namespace lab
