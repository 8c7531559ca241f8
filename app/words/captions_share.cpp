#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

bool Captions::inShareGroup(ConsumerId id) const {
    return m_setup.typeOf(m_setup.consumers()[id].group) == GroupType::Share;
}

QString Captions::shareTraffic(const Message& message) const {
    const QString broker = QString::number(message.header.broker);
    if (const auto* request = std::get_if<ShareRequest>(&message.body))
        return (request->partitions.empty() ? tr("%1 tells broker %2 what became of its records.")
                : request->acknowledgements.empty()
                    ? tr("%1 asks broker %2 for records that nobody else has.")
                    : tr("%1 asks broker %2 for more records, and acknowledges the last ones in the same "
                         "request."))
            .arg(m_who, broker);
    return (message.header.api == Api::ShareAcknowledge
                ? tr("Broker %2 has noted what became of %1's records.")
                : tr("Broker %2 has no available record for %1."))
        .arg(m_who, broker);
}

QString Captions::sharing(const event::PartitionsAssigned& e) const {
    return e.held.empty() ? tr("%1 is a member, with no partitions so far.").arg(m_who)
                          : tr("%1 may now fetch from %2. Others may read the same partitions.")
                                .arg(m_who, m_names.of(e.held));
}

QString Captions::say(const event::SharesComputed& e) const {
    std::map<TopicPartition, int> readers;
    for (const auto& [consumer, partitions] : e.targets)
        for (const TopicPartition partition : partitions)
            ++readers[partition];
    Partitions shared;
    for (const auto& [partition, count] : readers)
        if (count > 1)
            shared.push_back(partition);
    if (readers.empty())
        return tr("The coordinator has nothing to assign in %1 yet.").arg(m_names.of(e.group));
    return shared.empty() ? tr("The coordinator assigns the partitions of %1. There are enough of them, so "
                               "none is shared.")
                                .arg(m_names.of(e.group))
                          : tr("The coordinator assigns the partitions of %1. Several members will read %2.")
                                .arg(m_names.of(e.group), m_names.of(shared));
}

QString Captions::say(const event::ShareMemberUpdated& e) const {
    return tr("%1's heartbeat moves it up to epoch %2. In a share group nothing is revoked first.")
        .arg(m_who, QString::number(e.epoch));
}

QString Captions::say(const event::RecordsAcquired& e) const {
    return e.delivery == 1 ? tr("The broker locks %2 for %1.").arg(m_who, m_names.of(e.records))
                           : tr("%1 acquires %2 for delivery %3, though later records may be done already.")
                                 .arg(m_who, m_names.of(e.records), QString::number(e.delivery));
}

QString Captions::say(const event::RecordsAcknowledged& e) const {
    const auto text = [&] {
        switch (e.type) {
        case AcknowledgeType::Release:
            return tr("%1 releases %2.");
        case AcknowledgeType::Reject:
            return tr("%1 rejects %2.");
        case AcknowledgeType::Renew:
            return tr("%1 is still at work on %2, and renews the lock.");
        case AcknowledgeType::Accept:
            break;
        }
        return tr("%1 accepts %2, which the group is then done with.");
    };
    return text().arg(m_who, m_names.of(e.records));
}

QString Captions::say(const event::RecordsReleased& e) const {
    const QString records = m_names.of(e.records);
    switch (e.reason) {
        using enum event::RecordsReleased::Reason;
    case LockExpired:
        return tr("%1's lock expires after %3, so the broker makes %2 available again.")
            .arg(m_who, records, Wording::duration(e.lock));
    case SessionClosed:
        return tr("%1's share session has ended, so the broker makes %2 available again.")
            .arg(m_who, records);
    case LeaderChanged:
        return tr("%1's lock was not stored, so the partition's new leader makes %2 available again.")
            .arg(m_who, records);
    case Released:
        break;
    }
    return tr("%1 has released %2 for another delivery.").arg(m_who, records);
}

QString Captions::say(const event::RecordsArchived& e) const {
    const QString what = e.rejected ? tr("%1 has rejected %2.").arg(m_who, m_names.of(e.records))
                                    : tr("After %1 deliveries, the broker gives up on %2.")
                                          .arg(QString::number(e.deliveries), m_names.of(e.records));
    return e.deadLetters.valid() ? tr("%1 A dead letter goes to %2.")
                                       .arg(what, Names::marked(m_setup.topics()[e.deadLetters].name))
                                 : tr("%1 There will be no further delivery.").arg(what);
}

QString Captions::say(const event::AcknowledgementFailed& e) const {
    return (e.renewal ? tr("%1 wants to renew its lock on %2, but the group's settings forbid that.")
                      : tr("%1 acknowledges %2 too late. It no longer has the lock, so the broker refuses."))
        .arg(m_who, m_names.of(e.records));
}

} // namespace lab
