#pragma once

#include "app/kit/view_list.h"
#include "app/words/names.h"
#include "model/run/snapshot.h"

namespace lab {

LAB_VIEW(BrokerView, BrokerFields,
    LAB_SHOWN(int, id);
    LAB_SHOWN(bool, running, true);
    /// The groups that it coordinates, how much it leads, or why it does neither.
    LAB_SHOWN(QString, role);
    LAB_SHOWN(QString, tip);
    /// One of those groups, the one in focus if it can be; negative if there is none.
    LAB_SHOWN(int, group, -1);
);

class BrokerPresenter {
    Q_DECLARE_TR_FUNCTIONS(BrokerPresenter)

public:
    static std::vector<BrokerFields> describe(const Snapshot& snapshot, GroupId focus);
};

} // namespace lab
