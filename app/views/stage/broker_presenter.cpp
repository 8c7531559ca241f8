#include "app/views/stage/broker_presenter.h"

#include "app/words/wording.h"

#include <algorithm>

namespace lab {

std::vector<BrokerFields> BrokerPresenter::describe(const World& world, GroupId focus) {
    std::vector<BrokerFields> brokers;
    for (BrokerId id = 1; id <= world.brokers().count(); ++id) {
        const Brokers::Broker& broker = world.brokers()[id];
        BrokerFields& fields = brokers.emplace_back(BrokerFields{id, broker.running});
        int led = 0;
        for (const TopicMetadata& topic : world.metadata())
            led += static_cast<int>(std::ranges::count(topic.leaders, id));
        QStringList groups;
        QStringList tip{tr("Broker %1 leads %2.").arg(QString::number(id), Names::partitionCount(led))};
        for (const Group& group : world.groups()) {
            if (group.coordinator != id)
                continue;
            groups << Names(world.setup()).of(group.id);
            tip << tr("It leads __consumer_offsets-%1, and so coordinates %2.")
                       .arg(QString::number(group.offsetsPartition), groups.last());
            fields.group = fields.group < 0 || group.id == focus ? group.id.index : fields.group;
        }
        if (world.agenda().isSet(broker.session))
            fields.role = tr("down · %1").arg(Wording::countdown(broker.session.deadline - world.now()));
        else if (!broker.running)
            fields.role = tr("down");
        else
            fields.role = !groups.empty() ? groups.join(", ")
                          : led > 0       ? Names::partitionCount(led)
                                          : tr("follower");
        fields.tip = tip.join(u'\n');
    }
    return brokers;
}

} // namespace lab
