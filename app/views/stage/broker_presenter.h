#pragma once

#include "app/views/stage/broker_views.h"
#include "app/words/names.h"
#include "model/run/snapshot.h"

namespace lab {

class BrokerPresenter {
    Q_DECLARE_TR_FUNCTIONS(BrokerPresenter)

public:
    static std::vector<BrokerFields> describe(const Snapshot& snapshot, GroupId focus);
};

} // namespace lab
