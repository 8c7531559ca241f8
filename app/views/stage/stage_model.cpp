#include "app/views/stage/stage_model.h"

#include "app/views/stage/broker_presenter.h"
#include "app/views/stage/consumer_presenter.h"
#include "app/views/stage/group_presenter.h"
#include "app/views/stage/lane_presenter.h"
#include "app/views/stage/log_presenter.h"
#include "app/views/stage/stage_layout.h"
#include "app/words/wording.h"

namespace lab {

void StageModel::pick(int consumer) {
    m_pickedId = {consumer};
    refresh();
}

QStringList StageModel::topicNames() const {
    QStringList names;
    for (const TopicSpec& topic : snapshot().setup().topics())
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
}

qreal StageModel::placeLogs(Anchors& anchors) {
    std::vector<ColumnLayout::Content> contents;
    for (const TopicSpec& topic : snapshot().setup().topics())
        contents.push_back({topic.partitions});
    const ColumnLayout layout = ColumnLayout::ofTopics(contents, m_height);
    const LogPresenter presenter(snapshot(), session().focus(), theme());

    std::vector<TopicFields> topics;
    std::vector<PartitionFields> partitions;
    for (TopicId id{0}; id.index < snapshot().setup().topics().count(); ++id.index) {
        TopicFields& topic = topics.emplace_back(presenter.topic(id, layout.dense));
        topic.y = layout.blocks[id.index].y;
        topic.height = layout.blocks[id.index].height;
        for (int number = 0; !layout.dense && number < contents[id.index].rows; ++number) {
            PartitionFields& row = partitions.emplace_back(presenter.partition({id, number}));
            row.y = topic.y + ColumnLayout::topicHeading + number * layout.pitch;
            row.height = layout.pitch - layout.rowGap;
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
    for (const GroupSetup& group : snapshot().setup().groups()) {
        ColumnLayout::Content& content = contents.emplace_back();
        content.rows = static_cast<int>(group.consumers.size());
        for (const ConsumerId id : group.consumers)
            content.fixed += ColumnLayout::ghostPitch * static_cast<qreal>(presenter.ghosts(id).size());
    }
    const ColumnLayout layout = ColumnLayout::ofGroups(contents, m_height);
    const auto lanes =
        layout.dense ? std::nullopt
                     : std::make_optional<LanePresenter>(session().run(), session().showsRoutine, theme());

    std::vector<GroupFields> groups;
    Table<ConsumerId, ConsumerFields> cards;
    std::vector<GhostFields> ghosts;
    cards.resize(layout.dense ? 0 : snapshot().consumers.size());
    anchors.cards.resize(cards.size());
    anchors.ghosts.resize(cards.size());
    for (const GroupSnapshot& group : snapshot().groups) {
        GroupFields& box = groups.emplace_back(GroupPresenter::describe(snapshot(), group, theme()));
        box.y = layout.blocks[group.id.index].y;
        box.height = layout.blocks[group.id.index].height;
        box.dense = layout.dense;
        if (layout.extras)
            GroupPresenter::addTotals(box, snapshot(), group.id);
        box.focused = group.id == session().focus() && snapshot().groups.size() > 1;
        qreal y = box.y + ColumnLayout::groupHeading;
        for (const ConsumerId id : snapshot().setup().groups()[group.id].consumers) {
            if (layout.dense) {
                box.tiles.push_back(presenter.tile(id));
                continue;
            }
            ConsumerFields& card = cards[id] = presenter.card(id);
            lanes->fill(card, presenter.memberOf(id));
            card.highlighted = card.highlighted || id == session().subject();
            card.y = std::exchange(y, y + layout.pitch);
            card.height = layout.pitch - layout.rowGap;
            anchors.cards[id] = {card.y, card.height};
            for (GhostFields ghost : presenter.ghosts(id)) {
                ghost.y = std::exchange(y, y + ColumnLayout::ghostPitch);
                ghost.height = ColumnLayout::ghostPitch - 4;
                anchors.ghosts[id] = {ghost.y, ghost.height};
                ghosts.push_back(ghost);
            }
        }
    }
    m_groups.assign<GroupView>(groups);
    m_consumers.assign<ConsumerView>(cards);
    m_ghosts.assign<GhostView>(ghosts);
    return layout.height();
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
