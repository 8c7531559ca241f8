#include "app/features/present/part_picker.h"

#include "app/words/names.h"
#include "app/words/wording.h"

#include <QQuickWindow>

namespace lab {
namespace {

void collectNamed(const QQuickItem& item, QHash<QString, const QQuickItem*>& found) {
    for (const QQuickItem* child : item.childItems()) {
        if (!child->isVisible())
            continue;
        found.insert(child->objectName(), child);
        collectNamed(*child, found);
    }
}

QStringList partNames(const Session& session) {
    const Snapshot& snapshot = session.snapshot();
    const Names names(snapshot.setup());
    QStringList result;
    for (const GroupSetup& group : snapshot.setup().groups())
        for (const ConsumerId id : group.consumers)
            result << names.of(id) << names.of(id) + "/lane";
    for (const GroupSnapshot& group : snapshot.groups)
        result << names.of(group.id) + "/map" << names.of(group.id) + "/coordinator";
    for (TopicId id{0}; id.index < snapshot.setup().topics().count(); ++id.index) {
        result << qs(snapshot.setup().topics()[id].name);
        for (const TopicPartition each : snapshot.setup().partitionsOf({id}))
            result << qs(snapshot.setup().nameOf(each));
    }
    for (int broker = 1; broker <= session.run().scenario().cluster.brokers; ++broker)
        result << "broker" + QString::number(broker);
    result.removeDuplicates();
    return result;
}

} // namespace

PartPicker::PartPicker(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &PartPicker::partChanged, this, &PartPicker::measure);
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        disconnect(m_eachFrame);
        if (window)
            m_eachFrame = connect(window, &QQuickWindow::afterAnimating, this, &PartPicker::measure);
    });
}

QList<const QQuickItem*> PartPicker::shownParts() const {
    if (!m_session || !m_stage)
        return {};
    QHash<QString, const QQuickItem*> named;
    collectNamed(*m_stage, named);
    QList<const QQuickItem*> parts;
    for (const QString& name : partNames(*m_session))
        if (const QQuickItem* item = named.value(name))
            parts << item;
    return parts;
}

QString PartPicker::partAt(qreal x, qreal y) const {
    const QQuickItem* best = nullptr;
    for (const QQuickItem* item : shownParts())
        if (frameOf(*item).contains(x, y) &&
            (!best || item->width() * item->height() < best->width() * best->height()))
            best = item;
    return best ? best->objectName() : QString();
}

QString PartPicker::likelyPart() const {
    const auto parts = shownParts();
    if (parts.empty())
        return {};
    const ConsumerId subject = m_session->subject();
    for (const QQuickItem* item : parts)
        if (subject.valid() && item->objectName() == Names(m_session->snapshot().setup()).of(subject))
            return item->objectName();
    return parts.first()->objectName();
}

QString PartPicker::neighbour(int by) const {
    const auto parts = shownParts();
    for (qsizetype index = 0; index < parts.size(); ++index)
        if (parts[index]->objectName() == m_part)
            return parts[(index + by % parts.size() + parts.size()) % parts.size()]->objectName();
    return likelyPart();
}

void PartPicker::measure() {
    QHash<QString, const QQuickItem*> named;
    if (!m_part.isEmpty() && m_stage && isVisible())
        collectNamed(*m_stage, named);
    const QQuickItem* item = named.value(m_part);
    // In whole pixels, or the zoom that follows it would chase its own rounding.
    const QRectF now = item ? QRectF(frameOf(*item).translated(0.01, 0.01).toRect()) : QRectF();
    if (std::exchange(m_frame, now) != now)
        emit frameChanged();
}

} // namespace lab
