#include "app/views/inspector/sheet.h"
#include "app/words/message_words.h"
#include "app/words/wording.h"

#include <algorithm>

namespace lab {

void Sheet::show(const subject::OfMessage& subject) {
    message(*subject.message, nullptr);
}

void Sheet::message(const Message& message, const Event* sent) {
    const Header& header = message.header;
    const QString who = m_names.of(header.client.consumer);
    title = (header.isResponse ? tr("%1 response") : tr("%1 request")).arg(qs(name(header.api)));
    add({LineView::Quote, MessageWords::says(message, m_run.names())}, {});
    text((header.isResponse ? tr("From broker %2 to %1, at %3.") : tr("From %1 to broker %2, at %3."))
             .arg(who, QString::number(header.broker), Wording::clock(message.sentAt)),
         m_theme.muted);
    if (const Event* cause = sent ? m_run.event(sent->cause) : nullptr;
        cause && cause->as<event::AssignmentComputed>())
        assignor(*cause->as<event::AssignmentComputed>(), cause->id);
    heading(tr("Fields"));
    if (!sent || !compareJoins(message, *sent))
        for (const auto& [label, value] : fieldsOf(message))
            field(label, value,
                  label == "errorCode" && header.error != ErrorCode::None ? m_theme.danger : QColor());
    if (sent && sent->cause != noEvent) {
        heading(tr("Why was it sent?"));
        chain(sent->id);
    }
    // An action runs after all that is due at its time, so it is too late for a message that arrives now.
    const bool inFlight = std::ranges::any_of(m_snapshot.flights, [&](const Flight& flight) {
        return flight.message.header == header && flight.arrivesAt > m_snapshot.now();
    });
    if (inFlight) {
        heading(tr("Get in its way"));
        action::Intercept intercept{m_snapshot.setup().consumers()[header.client.consumer].name, header.api,
                                    header.isResponse};
        button(tr("Drop it"), {.action = intercept});
        for (const Time delay : {5s, 60s}) {
            intercept.delay = delay;
            button(tr("Delay it by %1").arg(Wording::duration(delay)), {.action = intercept});
        }
    }
}

/// The answers that end a join phase all leave in one step.
bool Sheet::compareJoins(const Message& message, const Event& sent) {
    const auto joinOf = [](const Message& each) {
        return each.header.error == ErrorCode::None ? std::get_if<JoinGroupResponse>(&each.body) : nullptr;
    };
    const auto leads = [&](const Message& each) { return joinOf(each)->leader == joinOf(each)->memberId; };
    if (!joinOf(message))
        return false;
    for (const Event& event : m_run.eventsOfStep(sent.step)) {
        const auto* other = event.as<event::MessageSent>();
        if (!other || !joinOf(*other->message) || leads(*other->message) == leads(message))
            continue;
        const Message& leader = leads(message) ? message : *other->message;
        const Message& follower = leads(message) ? *other->message : message;
        add({LineView::Pair,
             {},
             tr("%1, the leader").arg(m_names.of(leader.header.client.consumer)),
             tr("%1, a follower").arg(m_names.of(follower.header.client.consumer)),
             m_theme.accent},
            {});
        const Fields left = fieldsOf(leader);
        const Fields right = fieldsOf(follower);
        for (std::size_t at = 0; at < left.size(); ++at)
            add({LineView::Pair, left[at].first, left[at].second, right[at].second,
                 left[at] == right[at] ? m_theme.muted : m_theme.text},
                {});
        return true;
    }
    return false;
}

QString Sheet::offsets(const std::vector<PartitionOffset>& offsets) const {
    QStringList parts;
    for (const PartitionOffset& each : std::views::take(offsets, 40))
        parts << m_names.of(each.partition) + u'=' + QString::number(each.offset);
    return parts.join(u' ') + (std::ssize(offsets) > parts.size() ? " …" : "");
}

QString Sheet::topics(const std::vector<TopicId>& topics) const {
    QStringList names;
    for (const TopicId topic : topics)
        names << qs(m_run.names().topics()[topic].name);
    return names.join(", ");
}

/// Under the names of Kafka's protocol, which are never translated.
Sheet::Fields Sheet::fieldsOf(const Message& message) const {
    const Header& header = message.header;
    Fields fields;
    const auto put = [&](const char* label, const QString& value) { fields.emplace_back(label, value); };
    const auto number = [](std::int64_t value) { return QString::number(value); };
    const auto id = [](const std::string& memberId) {
        return memberId.empty() ? QStringLiteral("\"\"") : Names::shortMemberId(memberId);
    };
    const auto identify = [&](const Identity& identity, const char* generation) {
        if (generation)
            put(generation, number(identity.generation));
        put("memberId", id(identity.memberId));
        if (header.api != Api::ShareGroupHeartbeat)
            put(header.api == Api::ConsumerGroupHeartbeat ? "instanceId" : "groupInstanceId",
                qs(identity.instanceId.value_or("null")));
    };
    const auto perMember = [&](const auto& members, const auto& describe) {
        constexpr std::size_t most = 20;
        QStringList parts;
        for (const auto& each : std::views::take(members, most))
            parts << id(each.memberId) + ": " + describe(each);
        return parts.empty() ? QStringLiteral("[]")
                             : parts.join(u'\n') + (members.size() > most ? "\n…" : "");
    };
    const auto ranges = [&](const std::vector<Records>& records, bool withEnd) {
        QStringList parts;
        for (const Records& each : records)
            parts << m_names.of(each.partition) + u'=' + number(each.from) +
                         (withEnd ? u'–' + number(each.to - 1) : QString());
        return parts.empty() ? QStringLiteral("[]") : parts.join(u' ');
    };
    if (header.isResponse)
        put("errorCode", qs(name(header.error)));
    else if (isForCoordinator(header.api) || header.api == Api::FindCoordinator)
        put(header.api == Api::FindCoordinator ? "coordinatorKeys" : "groupId", m_names.of(header.group));
    std::visit(
        Overloaded{
            [](const std::monostate&) {},
            [&](const MetadataResponse& body) {
                QStringList parts;
                for (const TopicMetadata& topic : *body.metadata)
                    parts << qs(topic.name) + ": " + Names::partitionCount(topic.partitions());
                put("topics", parts.join(u'\n'));
            },
            [&](const FindCoordinatorResponse& body) {
                put("nodeId", number(body.coordinator == noBroker ? -1 : body.coordinator));
            },
            [&](const JoinGroupRequest& body) {
                put("sessionTimeoutMs", number(body.sessionTimeout / 1ms));
                put("rebalanceTimeoutMs", number(body.rebalanceTimeout / 1ms));
                identify(body.identity, nullptr);
                put("protocolType", "consumer");
                QStringList protocols;
                for (const Assignor assignor : body.protocols)
                    protocols << qs(name(assignor));
                put("protocols.name", protocols.join(", "));
                put("metadata.topics", topics(body.subscription.topics));
                put("metadata.ownedPartitions", all(body.subscription.owned));
                put("metadata.generationId", number(body.subscription.generation));
            },
            [&](const JoinGroupResponse& body) {
                put("generationId", number(body.generation));
                put("protocolName", header.error == ErrorCode::None ? qs(name(body.protocol)) : "null");
                put("leader", id(body.leader));
                put("skipAssignment", body.skipAssignment ? "true" : "false");
                put("memberId", id(body.memberId));
                put("members", perMember(body.members, [&](const MemberSubscription& each) {
                        return topics(each.subscription.topics) + (each.subscription.owned.empty()
                                                                       ? QString()
                                                                       : "; " + all(each.subscription.owned));
                    }));
            },
            [&](const SyncGroupRequest& body) {
                identify(body.identity, "generationId");
                put("assignments", perMember(body.assignments, [&](const MemberAssignment& each) {
                        return all(each.partitions);
                    }));
            },
            [&](const SyncGroupResponse& body) { put("assignment", all(body.assignment)); },
            [&](const HeartbeatRequest& body) { identify(body.identity, "generationId"); },
            [&](const LeaveGroupRequest& body) { put("members.memberId", id(body.memberId)); },
            [&](const OffsetFetchRequest& body) { put("partitionIndexes", all(body.partitions)); },
            [&](const OffsetCommitRequest& body) {
                identify(body.identity, "generationIdOrMemberEpoch");
                put("committedOffset", offsets(body.offsets));
            },
            [&](const ListOffsetsRequest& body) {
                put("partitionIndex", all(body.partitions));
                put("timestamp", body.timestamp == earliestTimestamp ? "-2 (earliest)"
                                 : body.timestamp == latestTimestamp ? "-1 (latest)"
                                                                     : number(body.timestamp / 1ms));
            },
            [&](const OffsetsResponse& body) {
                put(header.api == Api::OffsetFetch ? "committedOffset" : "offset", offsets(body.offsets));
            },
            [&](const FetchRequest& body) {
                put("maxWaitMs", number(body.maxWait / 1ms));
                put("minBytes", number(body.minBytes));
                put("maxBytes", number(body.maxBytes));
                put("fetchOffset", ranges(body.partitions, false));
            },
            [&](const FetchResponse& body) { put("records", ranges(body.records, true)); },
            [&](const ShareRequest& body) {
                put("shareSessionEpoch", number(body.sessionEpoch));
                if (header.api == Api::ShareFetch) {
                    put("maxWaitMs", number(body.maxWait / 1ms));
                    put("maxRecords", number(body.maxRecords));
                    put("partitionIndex", all(body.partitions));
                }
                for (const Acknowledgement& each : std::views::take(body.acknowledgements, 20))
                    put("acknowledgementBatches", ranges({each.records}, true) + u' ' + qs(name(each.type)));
            },
            [&](const ShareResponse& body) {
                for (const Delivery& each : std::views::take(body.deliveries, 20))
                    put("acquiredRecords",
                        ranges({each.records}, true) + " deliveryCount=" + number(each.count));
            },
            [&](const ConsumerGroupHeartbeatRequest& body) {
                const auto& facts = body.introduction;
                identify(body.identity, "memberEpoch");
                if (header.api == Api::ShareGroupHeartbeat)
                    return put("subscribedTopicNames", facts ? topics(facts->topics) : "null");
                put("rebalanceTimeoutMs", number(facts ? facts->rebalanceTimeout / 1ms : -1));
                put("subscribedTopicNames", facts ? topics(facts->topics) : "null");
                if (facts && facts->pattern)
                    put("subscribedTopicRegex", qs(*facts->pattern));
                put("serverAssignor", facts && facts->assignor ? qs(name(*facts->assignor)) : "null");
                put("topicPartitions", body.owned ? all(*body.owned) : "null");
            },
            [&](const ConsumerGroupHeartbeatResponse& body) {
                put("memberEpoch", number(body.memberEpoch));
                put("heartbeatIntervalMs", number(body.heartbeatInterval / 1ms));
                put("assignment", body.assignment ? all(*body.assignment) : "null");
            },
        },
        message.body);
    return fields;
}

} // namespace lab
