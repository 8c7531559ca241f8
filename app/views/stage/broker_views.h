#pragma once

#include "app/kit/view_list.h"

namespace lab {

struct BrokerFields {
    int id = 0;
    bool running = true;
    /// The groups that it coordinates, how much it leads, or why it does neither.
    QString role{};
    QString tip{};
    /// One of those groups, the one in focus if it can be; negative if there is none.
    int group = -1;
    bool operator==(const BrokerFields&) const = default;
};

class BrokerView : public lab::ViewBase, public BrokerFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(int id MEMBER id NOTIFY changed)
    Q_PROPERTY(bool running MEMBER running NOTIFY changed)
    Q_PROPERTY(QString role MEMBER role NOTIFY changed)
    Q_PROPERTY(QString tip MEMBER tip NOTIFY changed)
    Q_PROPERTY(int group MEMBER group NOTIFY changed)
};

} // namespace lab
