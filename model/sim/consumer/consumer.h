#pragma once

#include "model/sim/application/poll_loop.h"
#include "model/sim/client/java/java_client.h"

namespace lab {

/// A named consumer, through all the processes that have run as it.
struct Consumer : Host {
    /// Unlike Kafka's settings, these may change under a running process.
    AppConfig app{};
    /// Set while a restart waits for the process to stop.
    std::optional<Time> restartAfter{};
    Timer start{};
    // Both are forgotten when the process ends.
    ClientState client{};
    PollLoopState loop{};

    [[nodiscard]] bool inPoll() const { return client.call == Call::Poll && !hung; }
    [[nodiscard]] std::int64_t unbooked(Time now) const { return loop.unbooked(now, app.processing); }
    bool operator==(const Consumer&) const = default;
};

/// A consumer's application on top of its client, for one step.
struct Runtime {
    Runtime(Consumer& consumer, Context& context)
        : client(consumer, consumer.client, context),
          application(consumer, consumer.app, consumer.loop, client, context) {}

    JavaClient client;
    PollLoop application;
};

} // namespace lab
