#pragma once

#include "model/run/run.h"

#include <QString>

namespace lab {

struct LogLine {
    LAB_MEMBER_ENUM(Level, Constant, Info, Warn, Error);

    EventId event = noEvent;
    Time time{};
    GroupId group{};
    /// None for a line of the coordinator.
    ConsumerId consumer{};
    Level level = Level::Info;
    QString text{};
};

/// The last lines that the consumers and their coordinators would have logged up to the cursor, oldest first.
/// They are the main lines of Kafka 4, cut short, and like those they are never translated.
std::vector<LogLine> kafkaLog(const Run& run, std::size_t most,
                              const std::function<bool(const LogLine&)>& wanted = {});

} // namespace lab
