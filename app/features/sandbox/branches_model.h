#pragma once

#include "app/kit/panel_views.h"
#include "app/kit/view_list.h"
#include "app/services/lab/lab_view.h"

namespace lab {

/// The session's branches, oldest first.
class BranchesModel : public lab::LabView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::ViewList* rows READ rows CONSTANT)
    Q_PROPERTY(int current MEMBER m_current NOTIFY changed)
    Q_PROPERTY(QString currentName MEMBER m_currentName NOTIFY changed)

public:
    using LabView::LabView;
    ViewList* rows() { return &m_rows; }

signals:
    void changed();

protected:
    void refresh() override;

private:
    [[nodiscard]] QString describe(const Branch& branch) const;

    ViewList m_rows{this};
    int m_current = 0;
    QString m_currentName;
    int m_madeFrom = -1;
};

} // namespace lab
