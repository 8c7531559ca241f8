#pragma once

#include "app/kit/panel_views.h"
#include "app/services/lab/lab_view.h"

namespace lab {

/// The session's branches, oldest first.
class BranchesModel : public lab::LabView {
    Q_OBJECT
    QML_ELEMENT
    LAB_LIST(rows);
    Q_PROPERTY(int current MEMBER m_current NOTIFY changed)
    Q_PROPERTY(QString currentName MEMBER m_currentName NOTIFY changed)

protected:
    void refresh() override;

private:
    [[nodiscard]] static QString describe(const Branch& branch);

    int m_current = 0;
    QString m_currentName;
    int m_madeFrom = -1;
};

} // namespace lab
