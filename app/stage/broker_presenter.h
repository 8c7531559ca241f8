#pragma once

#include "app/session/names.h"
#include "app/stage/broker_views.h"

namespace lab {

class BrokerPresenter {
    Q_DECLARE_TR_FUNCTIONS(BrokerPresenter)

public:
    static std::vector<BrokerFields> describe(const World& world, GroupId focus);
};

} // namespace lab
