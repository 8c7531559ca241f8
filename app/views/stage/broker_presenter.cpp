#include "app/views/stage/broker_presenter.h"

#include "app/words/wording.h"

namespace lab {

std::vector<BrokerFields> BrokerPresenter::describe(const Snapshot& snapshot, GroupId focus) {
    std::vector<BrokerFields> brokers;
    for (BrokerId id = 1; snapshot.cluster && id <= std::ssize(snapshot.cluster->brokers); ++id) {
        const BrokerSnapshot& broker = snapshot.cluster->broker(id);
        BrokerFields& fields = brokers.emplace_back(BrokerFields{id, broker.running});
        int led = 0;
        snapshot.cluster->logs.forEach(
            [&](TopicPartition, const LogSnapshot& log) { led += log.leader == id ? 1 : 0; });
        QStringList groups;
        QStringList tip{tr("Broker %1 leads %2.").arg(QString::number(id), Names::partitionCount(led))};
        for (const GroupSnapshot& group : snapshot.groups) {
            if (!group.coordinator || group.coordinator->broker != id)
                continue;
            groups << Names(snapshot.setup()).of(group.id);
            tip << tr("It leads __consumer_offsets-%1, and so coordinates %2.")
                       .arg(QString::number(snapshot.setup().offsetsPartition(group.id)), groups.last());
            fields.group = fields.group < 0 || group.id == focus ? group.id.index : fields.group;
        }
        if (broker.fencedAt)
            fields.role = tr("down · %1").arg(Wording::countdown(*broker.fencedAt - snapshot.now()));
        else if (!broker.running)
            fields.role = tr("down");
        else
            fields.role = !groups.empty() ? groups.join(", ")
                          : led > 0       ? Names::partitionCount(led)
                                          : tr("keeps copies");
        fields.tip = tip.join(u'\n');
    }
    return brokers;
}

} // namespace lab
