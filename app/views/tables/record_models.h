#pragma once

#include "app/kit/panel_views.h"
#include "app/session/session_view.h"

namespace lab {

/// What became of the records of the group in focus: the totals, and the ranges that were not processed once.
class RecordsModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    /// Processed, pending, lost and skipped, which add up, and then duplicates.
    LAB_LIST(totals);
    /// A row's id is its Mishap::Kind, and its cells are the topic, partition and offset of its first record.
    LAB_LIST(rows);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString story(const Mishap& mishap) const;
};

/// The latest records of the group in focus in its partition of __consumer_offsets, newest first.
class OffsetsLogModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    LAB_LIST(rows);

protected:
    void refresh() override;

private:
    QString m_title;
    QString m_note;
};

} // namespace lab
