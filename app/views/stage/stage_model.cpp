#include "app/views/stage/stage_model.h"

#include "app/views/stage/broker_presenter.h"
#include "app/views/stage/card_notes.h"
#include "app/views/stage/consumer_presenter.h"
#include "app/views/stage/group_presenter.h"
#include "app/views/stage/lane_presenter.h"
#include "app/views/stage/log_presenter.h"
#include "app/views/stage/stage_layout.h"
#include "app/words/wording.h"

namespace lab {

StageModel::StageModel() {
    m_frames.setSingleShot(true);
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &SessionView::inputChanged);
}

void StageModel::pick(int consumer) {
    m_pickedId = {consumer};
    refresh();
}

QStringList StageModel::topicNames() const {
    QStringList names;
    for (const TopicSpec& topic : snapshot().setup().topics())
        if (!topic.deleted)
            names << qs(topic.name);
    return names;
}

QString StageModel::partitionTip(const QString& topic, int partition) const {
    const TopicId id = snapshot().setup().topicId(topic.toStdString());
    if (!id.valid() || partition < 0 || partition >= snapshot().setup().topics()[id].partitions)
        return {};
    return LogPresenter(snapshot(), session().focus(), theme()).partition({id, partition}).tip;
}

void StageModel::refresh() {
    const ConsumerPresenter presenter(snapshot(), theme());
    Anchors anchors;
    m_glide.begin(theme().motion());
    const qreal logs = placeLogs(anchors);
    const qreal content = std::max(logs + ColumnLayout::brokers, placeGroups(presenter, anchors));
    m_brokers.assign<BrokerView>(BrokerPresenter::describe(snapshot(), session().focus()));
    connectWires(presenter, anchors);
    if (m_pickedId.valid() && m_pickedId.index < snapshot().consumers.count())
        assignView(m_picked, presenter.card(m_pickedId));
    if (std::pair(logs, content) != std::pair(m_logsHeight, m_contentHeight)) {
        m_logsHeight = logs;
        m_contentHeight = content;
        emit laidOut();
    }
    if (m_glide.moving())
        m_frames.start();
    const GroupId focus = session().focus();
    if (const bool sharing = focus.valid() && snapshot().groups[focus].share();
        std::exchange(m_sharing, sharing) != sharing)
        emit sharingChanged();
    if (const QString wanted = suggestion(); std::exchange(m_suggested, wanted) != wanted)
        emit suggestedChanged();
}

QString StageModel::suggestion() const {
    // Long enough to see how it ended.
    constexpr Time exchangeLingers = 2s;
    constexpr Time mishapLingers = 6s;
    constexpr std::size_t mostEvents = 100;
    const Run& run = session().run();
    const auto rebalances = [](const GroupSnapshot& group) {
        return group.state != GroupState::Stable && group.state != GroupState::Empty;
    };
    bool talks = std::ranges::any_of(snapshot().groups, rebalances);
    const std::size_t end = run.eventsSoFar();
    for (std::size_t at = end; !talks && at > 0 && end - at < mostEvents &&
                               run.now() - run.events()[at - 1].time <= exchangeLingers;
         --at)
        if (const auto* sent = run.events()[at - 1].as<event::MessageSent>())
            talks = sent->message->header.api == Api::JoinGroup ||
                    sent->message->header.api == Api::SyncGroup ||
                    sent->message->header.api == Api::ConsumerGroupHeartbeat;
    if (m_sharing && snapshot().cluster)
        return QStringLiteral("records");
    if (talks)
        return QStringLiteral("protocol");
    for (const Mark::Kind kind : {Mark::Kind::Duplicate, Mark::Kind::Loss}) {
        const auto& marks = run.marks().of(kind);
        if (const auto next = std::ranges::upper_bound(marks, run.moment(), {}, &Mark::moment);
            next != marks.begin() && run.now() - std::prev(next)->moment.time <= mishapLingers)
            return QStringLiteral("records");
    }
    return QStringLiteral("overview");
}

qreal StageModel::placeLogs(Anchors& anchors) {
    std::vector<ColumnLayout::Content> contents;
    for (const TopicSpec& topic : snapshot().setup().topics())
        contents.push_back({topic.partitions});
    const ColumnLayout layout = ColumnLayout::ofTopics(contents, m_height, m_subject == "records");
    const LogPresenter presenter(snapshot(), session().focus(), theme());

    std::vector<TopicFields> topics;
    std::vector<PartitionFields> partitions;
    for (TopicId id{0}; id.index < snapshot().setup().topics().count(); ++id.index) {
        TopicFields& topic = topics.emplace_back(presenter.topic(id, layout.dense));
        const ColumnLayout::Block& block = layout.blocks[id.index];
        const Span span = m_glide.towards({block.y, block.height}, Glide::Thing::Topic, id.index);
        std::tie(topic.y, topic.height) = std::pair(span.y, span.height);
        for (int number = 0; !layout.dense && number < contents[id.index].rows; ++number) {
            PartitionFields& row = partitions.emplace_back(presenter.partition({id, number}));
            const Span place = m_glide.towards(
                {block.y + ColumnLayout::topicHeading + number * layout.pitch, layout.pitch - layout.rowGap},
                Glide::Thing::Partition, id.index, number);
            std::tie(row.y, row.height) = std::pair(place.y, place.height);
            row.labelled = partitions.size() == 1;
            anchors.partitions.at({id, number}) = {row.y, row.height};
        }
    }
    m_topics.assign<TopicView>(topics);
    m_partitions.assign<PartitionView>(partitions);
    return layout.height();
}

qreal StageModel::placeGroups(const ConsumerPresenter& presenter, Anchors& anchors) {
    std::vector<ColumnLayout::Content> contents;
    std::vector<GroupFields> groups;
    for (const GroupSnapshot& group : snapshot().groups) {
        GroupFields& box = groups.emplace_back(GroupPresenter::describe(snapshot(), group, theme()));
        GroupPresenter::addSuccession(box, session().run());
        ColumnLayout::Content& content = contents.emplace_back();
        for (const ConsumerId id : snapshot().setup().groups()[group.id].consumers) {
            content.rows += snapshot().consumers[id].vacant ? 0 : 1;
            content.fixed += ColumnLayout::ghostPitch * static_cast<qreal>(presenter.ghosts(id).size());
        }
        if (m_subject != "protocol" || !group.coordinator || group.share())
            continue;
        GroupPresenter::addPhases(box, snapshot(),
                                  m_stories[group.id].of(session().run(), group.id, session().revision()));
        content.above = box.rebalancing || group.id == session().focus() ? ColumnLayout::phases : 0;
    }
    const ColumnLayout layout = ColumnLayout::ofGroups(contents, m_height);
    const auto lanes =
        layout.dense ? std::nullopt
                     : std::make_optional<LanePresenter>(session().run(), session().showsRoutine, theme());

    Cast cast;
    cast.cards.resize(layout.dense ? 0 : snapshot().consumers.size());
    anchors.cards.resize(cast.cards.size());
    anchors.ghosts.resize(cast.cards.size());
    for (GroupFields& box : groups) {
        const ColumnLayout::Block& block = layout.blocks[box.id];
        const Span span = m_glide.towards({block.y, block.height}, Glide::Thing::Group, box.id);
        std::tie(box.y, box.height) = std::pair(span.y, span.height);
        box.phasesHeight = m_glide.towards({0, contents[box.id].above}, Glide::Thing::Heading, box.id).height;
        box.dense = layout.dense;
        box.focused = box.id == session().focus().index && groups.size() > 1;
        if (layout.extras)
            GroupPresenter::addTotals(box, snapshot(), {box.id});
        if (lanes) {
            placeCards(box, block.y + ColumnLayout::groupHeading + contents[box.id].above, layout, presenter,
                       *lanes, cast, anchors);
            continue;
        }
        for (const ConsumerId id : snapshot().setup().groups()[GroupId{box.id}].consumers)
            if (!snapshot().consumers[id].vacant)
                box.tiles.push_back(presenter.tile(id));
        GroupPresenter::addTrouble(box, snapshot());
    }
    m_groups.assign<GroupView>(groups);
    m_consumers.assign<ConsumerView>(cast.cards);
    m_ghosts.assign<GhostView>(cast.ghosts);
    return layout.height();
}

void StageModel::placeCards(const GroupFields& box, qreal top, const ColumnLayout& layout,
                            const ConsumerPresenter& presenter, const LanePresenter& lanes, Cast& cast,
                            Anchors& anchors) {
    constexpr qreal leastForNotes = 70;
    for (const ConsumerId id : snapshot().setup().groups()[GroupId{box.id}].consumers) {
        ConsumerFields& card = cast.cards[id] = presenter.card(id);
        if (snapshot().consumers[id].vacant) {
            card.y = top;
            continue;
        }
        lanes.fill(card, presenter.memberOf(id));
        card.highlighted = card.highlighted || id == session().subject();
        anchors.cards[id] =
            m_glide.towards({top, layout.pitch - layout.rowGap}, Glide::Thing::Card, id.index);
        std::tie(card.y, card.height) = std::pair(anchors.cards[id].y, anchors.cards[id].height);
        if (card.height >= leastForNotes)
            card.notes = CardNotes::of(session().run(), id, presenter.memberOf(id), m_subject != "overview");
        top += layout.pitch;
        int number = 0;
        for (GhostFields ghost : presenter.ghosts(id)) {
            anchors.ghosts[id] =
                m_glide.towards({top, ColumnLayout::ghostPitch - 4}, Glide::Thing::Ghost, id.index, number++);
            std::tie(ghost.y, ghost.height) = std::pair(anchors.ghosts[id].y, anchors.ghosts[id].height);
            cast.ghosts.push_back(ghost);
            top += ColumnLayout::ghostPitch;
        }
    }
}

void StageModel::connectWires(const ConsumerPresenter& presenter, const Anchors& anchors) {
    std::vector<Wire> wires;
    // The wires into one card fan out a little, so that each can be followed.
    const auto addBundle = [&](std::vector<Wire> bundle, Span to) {
        const auto count = static_cast<qreal>(bundle.size());
        const qreal spacing = std::min(9.0, (to.height - 12) / count);
        qreal y = to.y + to.height / 2 - spacing * (count - 1) / 2;
        for (Wire& wire : bundle) {
            const Span from = anchors.partitions[wire.partition];
            wire.fromY = from.y + from.height / 2;
            wire.toY = std::exchange(y, y + spacing);
            wire.inFocus = snapshot().consumers[wire.consumer].group == session().focus() ||
                           !snapshot().metrics.group(session().focus()).subscribes(wire.partition.topic);
            wires.push_back(wire);
        }
    };
    if (!anchors.cards.empty() && m_partitions.count() > 0) {
        for (const ConsumerSnapshot& consumer : snapshot().consumers) {
            const Holding& holding = snapshot().holding(consumer.id);
            const auto& client = consumer.client;
            const bool stalled = !holding.reads() || consumer.retrying() || (client && client->unjoined);
            std::vector<Wire> bundle;
            for (const TopicPartition partition : holding.held) {
                const ClientSnapshot::Position position = consumer.positionIn(partition);
                bundle.push_back(
                    {.partition = partition,
                     .consumer = consumer.id,
                     .kind = stalled || position.paused ? Wire::Kind::Stalled : Wire::Kind::Reading,
                     .position = position.next});
            }
            const MemberSnapshot* member = presenter.memberOf(consumer.id);
            if (member && member->progress && client && client->nextHeartbeat) {
                for (const TopicPartition partition : without(member->progress->target, holding.held))
                    bundle.push_back({partition, consumer.id, Wire::Kind::Promised});
                std::ranges::sort(bundle, {}, &Wire::partition);
            }
            addBundle(bundle, anchors.cards[consumer.id]);
        }
        for (const GroupSnapshot& group : snapshot().groups) {
            for (const MemberSnapshot& member : group.members()) {
                const ConsumerId id = member.consumer;
                const bool onCard = presenter.memberOf(id) == &member;
                // A static member's new process inherits the wires, which must not blink out in between.
                const auto& client = snapshot().consumers[id].client;
                const bool inheriting = member.instanceId && !(client && client->everAssigned);
                if ((!member.silent && !inheriting) || (onCard && !snapshot().holding(id).held.empty()))
                    continue;
                std::vector<Wire> bundle;
                for (const TopicPartition partition : member.assignment)
                    bundle.push_back({partition, id, Wire::Kind::Believed});
                addBundle(bundle, onCard ? anchors.cards[id] : anchors.ghosts[id]);
            }
        }
    }
    if (wires != m_wires) {
        m_wires = std::move(wires);
        emit wiresChanged();
    }
}

} // namespace lab
