#pragma once

#include "app/session/session_view.h"
#include "app/views/code/code_views.h"

namespace lab {

/// The selected consumer's code: where its threads are or, once its process has ended, where they were.
class CodeModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    /// The consumers to choose from, by id.
    Q_PROPERTY(QStringList consumers MEMBER m_consumers NOTIFY changed)
    /// Why there is no code to show, if there is none.
    Q_PROPERTY(QString absence MEMBER m_absence NOTIFY changed)
    /// The place of the line that is lit.
    Q_PROPERTY(int line MEMBER m_line NOTIFY changed)
    LAB_LIST(loop);
    LAB_LIST(heartbeat);

protected:
    void refresh() override;

private:
    /// The run just before this process last ended, or null.
    const Snapshot* lastMomentOf(const ConsumerSnapshot& consumer);

    QString m_name;
    QColor m_color;
    QStringList m_consumers;
    QString m_absence;
    int m_line = 0;
    /// The revision, the consumer and the incarnation that it was sought for.
    std::tuple<int, ConsumerId, int> m_sought{-1, {}, 0};
    std::optional<Snapshot> m_last;
};

} // namespace lab
