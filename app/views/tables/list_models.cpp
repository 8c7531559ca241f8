#include "app/views/tables/list_models.h"

#include "app/words/captions.h"
#include "app/words/describe.h"
#include "app/words/wording.h"
#include "model/run/watch.h"

namespace lab {

void OffsetsModel::refresh() {
    const GroupId focus = session().focus();
    std::vector<RowFields> rows;
    QString notice;
    if (focus.valid()) {
        const auto* live = dynamic_cast<const Watch*>(&session().run());
        for (const OffsetsRow& row :
             live ? offsetsRows(snapshot(), live->sampleAt(live->now())) : offsetsRows(snapshot(), focus))
            rows.push_back({.detail = row.cells.join("  "),
                            .cells = row.cells,
                            .color = theme().member(row.consumer.index)});
        if (const auto& coordinator = snapshot().groups[focus].coordinator;
            coordinator && coordinator->exists)
            notice = describeGroup(snapshot(), snapshot().setup().groups()[focus].name, {.state = true})
                         .err.trimmed();
    }
    m_rows.assign<RowView>(rows);
    const QStringList columns =
        offsetsColumns(focus.valid() ? snapshot().setup().typeOf(focus) : GroupType::Consumer);
    if (std::tie(m_notice, m_columns) != std::tie(notice, columns)) {
        std::tie(m_notice, m_columns) = std::tie(notice, columns);
        emit changed();
    }
}

void StepsModel::refresh() {
    const std::size_t seen = session().run().eventsSoFar();
    const std::pair source(seen == 0 ? noEvent : session().run().events()[seen - 1].id, session().revision());
    if (std::exchange(m_madeFrom, source) == source)
        return;
    std::vector<RowFields> rows;
    m_headlines.clear();
    for (const auto& step : recentSteps(session().run(), Weight::Detail, 200)) {
        rows.push_back({.id = static_cast<int>(rows.size()),
                        .name = Wording::clock(step.front().time),
                        .detail = Captions::of(step, snapshot().setup())});
        m_headlines.push_back(headlineOf(step).event->id);
    }
    m_rows.assign<RowView>(rows);
}

void StepsModel::show(int row, Playback* playback) const {
    if (row >= 0 && row < std::ssize(m_headlines))
        playback->showEvent(m_headlines[row]);
}

void SetupModel::refresh() {
    const std::pair source(snapshot().actionsTaken, session().revision());
    if (std::exchange(m_madeFrom, source) == source)
        return;
    const Setup& setup = snapshot().setup();
    std::vector<RowFields> topics;
    m_topicNames.clear();
    for (const TopicSpec& topic : setup.topics()) {
        topics.push_back({.name = qs(topic.name), .detail = Names::partitionCount(topic.partitions)});
        m_topicNames << qs(topic.name);
    }
    std::vector<RowFields> producers;
    for (const ProducerSpec& producer : setup.producers())
        producers.push_back({.name = qs(producer.name),
                             .detail = tr("to %1").arg(qs(producer.topic)),
                             .value = Wording::rate(producer.rate)});
    std::vector<RowFields> groups;
    for (const GroupSetup& group : setup.groups()) {
        QStringList subscribed;
        for (const TopicId topic : snapshot().metrics.group(GroupId{static_cast<int>(groups.size())}).topics)
            subscribed << qs(setup.topics()[topic].name);
        groups.push_back({static_cast<int>(groups.size()), qs(group.name),
                          tr("reads %1").arg(Names::list(subscribed)),
                          qs(valueOf(ConfigScope::App, group.defaults.app, "processing"))});
    }
    m_topics.assign<RowView>(topics);
    m_producers.assign<RowView>(producers);
    m_groups.assign<RowView>(groups);
    m_cluster = tr("Brokers: %1 · latency %2")
                    .arg(setup.cluster().brokers)
                    .arg(Wording::duration(setup.cluster().latency));
    emit changed();
}

QString SetupModel::freeName(const QStringList& wishes) const {
    const Setup& setup = snapshot().setup();
    for (qsizetype tried = 0;; ++tried) {
        QString name =
            tried < wishes.size() ? wishes[tried] : wishes.value(0) + QStringLiteral("-%1").arg(tried);
        const std::string plain = name.toStdString();
        if (!setup.topicId(plain).valid() && !setup.producerId(plain).valid() &&
            !setup.groupId(plain).valid())
            return name;
    }
}

} // namespace lab
