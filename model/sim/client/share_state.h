#pragma once

#include "model/core/protocol/messages.h"

#include <map>

namespace lab {

/// What only a share consumer has.
struct ShareClientState {
    struct Session {
        /// That of its next request.
        int epoch = 0;
        bool busy = false;
        /// Acquired there, and not yet returned by poll().
        std::vector<Delivery> buffered{};
        /// Returned by the last poll().
        std::vector<Records> inHand{};
        /// The application's verdicts, which leave with the next poll() or commit, and those that have left.
        std::vector<Acknowledgement> marked{};
        std::vector<Acknowledgement> due{};
        std::vector<Acknowledgement> sent{};
        bool operator==(const Session&) const = default;
    };

    std::map<BrokerId, Session> sessions{};
    /// It fetches only while poll() waits, as the locks run from the moment of the fetch.
    bool wantsRecords = false;
    /// Under record_limit it asks one broker at a time, in turn.
    BrokerId asked = noBroker;
    bool committing = false;
    Time pollBegan{};
    bool operator==(const ShareClientState&) const = default;
};

} // namespace lab
