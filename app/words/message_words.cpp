#include "app/words/message_words.h"

#include "app/words/wording.h"

namespace lab {

QString MessageWords::gloss(ErrorCode error) {
    return error == ErrorCode::RebalanceInProgress ? tr("join again")
           : error == ErrorCode::MemberIdRequired  ? tr("here is your id")
                                                   : QString();
}

QString MessageWords::refusal(ErrorCode error) {
    switch (error) {
        using enum ErrorCode;
    case None:
        break;
    case MemberIdRequired:
        return tr("Here is a member id for you. Join again with it.");
    case RebalanceInProgress:
        return tr("A rebalance has begun. Join again.");
    case UnknownMemberId:
        return tr("I know no member with your id.");
    case IllegalGeneration:
        return tr("The group has gone on to another generation.");
    case FencedInstanceId:
        return tr("Another process has taken your instance id.");
    case InconsistentGroupProtocol:
        return tr("You have no assignor or protocol in common with this group.");
    case InvalidSessionTimeout:
        return tr("Your session timeout is outside my bounds.");
    case GroupMaxSizeReached:
        return tr("This group is full.");
    case FencedMemberEpoch:
        return tr("Your epoch is not the one that I have for you. Give up everything, and join again.");
    case StaleMemberEpoch:
        return tr("Your epoch is out of date. Try again with the new one.");
    case UnreleasedInstanceId:
        return tr("Another member still has your instance id.");
    case UnsupportedAssignor:
        return tr("I do not have the assignor that you ask for.");
    case GroupIdNotFound:
        return tr("I have no such group.");
    case UnknownServerError:
        return tr("Something went wrong on my side.");
    case UnknownTopicOrPartition:
        return tr("There is no such topic any more.");
    case InvalidRecordState:
        return tr("You no longer have the lock on those records.");
    case NotCoordinator:
        return tr("I am not this group's coordinator. Ask who is.");
    case CoordinatorNotAvailable:
        return tr("This group has no coordinator right now. Try again.");
    case NotLeaderOrFollower:
        return tr("I do not lead that partition. Ask who does.");
    case NetworkException:
        return tr("No answer came: the connection broke, or the request timed out.");
    }
    return tr("That is noted.");
}

QString MessageWords::heartbeat(const ConsumerGroupHeartbeatRequest& beat, const Names& names) {
    const int epoch = beat.identity.generation;
    if (epoch == joinEpoch)
        return tr("Count me in.");
    if (epoch < joinEpoch)
        return epoch == leaveEpoch ? tr("I am leaving.") : tr("I am leaving, but keep my place for me.");
    if (!beat.owned)
        return tr("I am still here, at epoch %1.").arg(epoch);
    return beat.owned->empty() ? tr("I hold no partition now.")
                               : tr("I now hold %1.").arg(names.of(*beat.owned));
}

QString MessageWords::says(const Message& message, const Setup& setup) {
    const Header& header = message.header;
    const Names names(setup);
    if (header.error != ErrorCode::None)
        return refusal(header.error);
    const auto share = [&](const Partitions& partitions) {
        return partitions.empty() ? tr("There is no partition for you.")
                                  : tr("Your share is %1.").arg(names.of(partitions));
    };
    return std::visit(
        Overloaded{
            [&](const std::monostate&) {
                return header.isResponse ? refusal(ErrorCode::None)
                       : header.api == Api::FindCoordinator
                           ? tr("Which broker coordinates %1?").arg(names.of(header.group))
                           : tr("Which partitions do my topics have, and who leads them?");
            },
            [](const MetadataResponse&) {
                return tr("These are the topics, with their partitions and leaders.");
            },
            [](const FindCoordinatorResponse& body) {
                return tr("Broker %1 is the coordinator.").arg(body.coordinator);
            },
            [&](const JoinGroupRequest& body) {
                QStringList topics;
                for (const TopicId topic : body.subscription.topics)
                    topics << qs(setup.topics()[topic].name);
                const QString wish = tr("Count me in. I want to read %1.").arg(Names::list(topics));
                return body.subscription.owned.empty()
                           ? wish
                           : tr("%1 I still hold %2.").arg(wish, names.of(body.subscription.owned));
            },
            [](const JoinGroupResponse& body) {
                if (body.leader.empty())
                    return tr("You are in generation %1, and I deal out the partitions myself. Ask for your "
                              "share.")
                        .arg(body.generation);
                if (body.skipAssignment)
                    return tr("You lead generation %1, but its plan stands. Ask for your share.")
                        .arg(body.generation);
                return (body.leader == body.memberId
                            ? tr("You lead generation %1. Here is the member list: deal out the partitions.")
                            : tr("You are in generation %1, which another member leads. Ask for your share."))
                    .arg(body.generation);
            },
            [](const SyncGroupRequest& body) {
                return body.assignments.empty() ? tr("What is my share?")
                                                : tr("Here is the plan. Give everybody their share.");
            },
            [&](const SyncGroupResponse& body) { return share(body.assignment); },
            [](const HeartbeatRequest&) { return tr("I am still here."); },
            [](const LeaveGroupRequest&) { return tr("I am leaving."); },
            [&](const OffsetFetchRequest& body) {
                return tr("Where did the group leave off in %1?").arg(names.of(body.partitions));
            },
            [&](const OffsetCommitRequest& body) {
                return tr("Remember where to go on: %1.").arg(names.of(body.offsets));
            },
            [&](const ListOffsetsRequest& body) {
                return tr("Where can I begin in %1?").arg(names.of(body.partitions));
            },
            [&](const OffsetsResponse& body) {
                std::vector<PartitionOffset> known = body.offsets;
                std::erase_if(known, [](const PartitionOffset& each) { return each.offset == noOffset; });
                return known.empty() ? tr("I have no offset for those partitions.")
                                     : tr("Go on with %1.").arg(names.of(known));
            },
            [](const FetchRequest&) { return tr("Send me the records from these offsets on."); },
            [](const FetchResponse& body) {
                return body.records.empty() ? tr("There is nothing new.") : tr("Here are your records.");
            },
            [](const ShareRequest& body) {
                if (body.sessionEpoch == ShareRequest::closing)
                    return tr("I am closing. Take back whatever I have not acknowledged.");
                return body.partitions.empty() ? tr("This is what became of my records.")
                       : body.acknowledgements.empty()
                           ? tr("Lock some available records for me.")
                           : tr("This is what became of my records. Lock some more for me.");
            },
            [&](const ShareResponse& body) {
                return header.api == Api::ShareAcknowledge ? refusal(ErrorCode::None)
                       : body.deliveries.empty()           ? tr("No record is available.")
                                                 : tr("These records are yours until their lock expires.");
            },
            [&](const ConsumerGroupHeartbeatRequest& body) { return heartbeat(body, names); },
            [&](const ConsumerGroupHeartbeatResponse& body) {
                if (body.memberEpoch < joinEpoch)
                    return refusal(ErrorCode::None);
                const QString epoch = tr("Your epoch is %1.").arg(body.memberEpoch);
                return body.assignment ? epoch + u' ' + share(*body.assignment) : epoch;
            },
        },
        message.body);
}

} // namespace lab
