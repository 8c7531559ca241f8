#pragma once

#include "app/views/stage/broker_views.h"
#include "app/words/names.h"

namespace lab {

class BrokerPresenter {
    Q_DECLARE_TR_FUNCTIONS(BrokerPresenter)

public:
    static std::vector<BrokerFields> describe(const World& world, GroupId focus);
};

} // namespace lab
