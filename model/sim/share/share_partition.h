#pragma once

#include "model/core/config/configs.h"
#include "model/run/share_window.h"
#include "model/sim/log/log.h"

#include <span>

namespace lab {

/// The rules by which the records of one window change their states.
class SharePartition {
public:
    SharePartition(ShareWindow& window, const ShareGroupConfig& config)
        : m_window(window), m_config(config) {}

    /// Locks up to about `most` records for a member, those that have come back first, and returns them.
    std::vector<InFlight> acquire(const PartitionLog& log, Address member, std::int64_t most,
                                  bool recordLimit, Time now);
    /// The first of these records that the member has no lock on, if any.
    [[nodiscard]] const InFlight* notHeld(Address member, const Records& records) const;
    /// Those of these offsets that are in the window. It holds until the next call.
    std::span<InFlight> isolate(Offset from, Offset to);
    /// Makes them available again, unless they have had their last delivery.
    void release(InFlight& records) const;
    /// Archives what retention has deleted.
    void dropBefore(Offset logStart);
    /// What is stored knows no record batches, only runs of records that are alike.
    void reload();
    [[nodiscard]] std::int64_t doneCount() const;
    /// Moves the start past what is done. Returns whether it has moved.
    bool advance();

private:
    struct Claim {
        Address member;
        std::int64_t most = 0;
        bool recordLimit = false;
        Time now{};
        std::int64_t count = 0;
        std::vector<InFlight> taken{};
    };
    /// Returns false if nothing may follow them in this delivery.
    bool takeAgain(Claim& claim, Offset batchFrom, Offset batchTo);
    void takeFresh(Claim& claim, const PartitionLog& log);
    void lock(Claim& claim, Offset from, Offset to);

    ShareWindow& m_window;
    const ShareGroupConfig& m_config;
};

} // namespace lab
