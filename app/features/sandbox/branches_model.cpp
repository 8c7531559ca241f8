#include "app/features/sandbox/branches_model.h"

#include "app/words/action_words.h"
#include "app/words/names.h"
#include "app/words/wording.h"

namespace lab {

void BranchesModel::refresh() {
    if (std::exchange(m_madeFrom, session().revision()) == session().revision())
        return;
    const Branches& branches = session().branches();
    std::vector<RowFields> rows;
    for (const Branch& branch : branches.all())
        rows.push_back({static_cast<int>(rows.size()), branch.name, describe(branch)});
    m_rows.assign<RowView>(rows);
    m_current = branches.currentIndex();
    m_currentName = branches.current().name;
    emit changed();
}

QString BranchesModel::describe(const Branch& branch) {
    QStringList own;
    for (const TimedAction& entry : branch.actions)
        if (entry.at >= branch.fork.value_or(0s))
            own << ActionWords::of(entry.action).label;
    if (own.empty())
        return tr("The scenario as it was opened");
    return branch.fork ? tr("From %1: %2").arg(Wording::clock(*branch.fork), Names::list(own))
                       : Names::list(own);
}

} // namespace lab
