#pragma once

#include "model/core/base/enums.h"

/// What a share consumer and a partition's leader tell each other (KIP-932).
namespace lab {

LAB_ENUM(AcknowledgeType, Dashed, Accept, Release, Reject, Renew);

struct Acknowledgement {
    Records records;
    AcknowledgeType type = AcknowledgeType::Accept;
    /// It only labels what follows from a release or a rejection.
    EventId cause = noEvent;
    bool operator==(const Acknowledgement&) const = default;
};

/// Records that have been acquired for a member.
struct Delivery {
    Records records;
    /// Kafka's delivery count, from 1.
    int count = 1;
    bool operator==(const Delivery&) const = default;
};

/// A ShareFetch, or without partitions a ShareAcknowledge.
struct ShareRequest {
    /// It counts the requests of a share session, which 0 opens and -1 closes.
    static constexpr int closing = -1;
    int sessionEpoch = 0;
    std::vector<Acknowledgement> acknowledgements{};
    Partitions partitions{};
    std::int64_t maxRecords = 0;
    /// share.acquire.mode=record_limit. Without it, record batches are acquired whole.
    bool recordLimit = false;
    Time maxWait{};
    bool operator==(const ShareRequest&) const = default;
};

struct ShareResponse {
    std::vector<Delivery> deliveries;
    bool operator==(const ShareResponse&) const = default;
};

} // namespace lab
