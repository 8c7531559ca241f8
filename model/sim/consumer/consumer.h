#pragma once

#include "model/core/base/boxed.h"
#include "model/sim/application/listener_container.h"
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
    // These are forgotten when the process ends.
    ClientState client{};
    ApplicationState loop{};
    Boxed<ContainerState> container{};

    [[nodiscard]] bool inPoll() const { return client.call == Call::Poll && !hung; }
    [[nodiscard]] std::int64_t unbooked(Time now) const { return loop.unbooked(now, app.processing); }
    bool operator==(const Consumer&) const = default;
};

/// A consumer's application on top of its client, for one step.
class Runtime {
public:
    Runtime(Consumer& consumer, Context& context)
        : client(consumer, consumer.client, context), application(choose(consumer, context)) {}

    JavaClient client;

private:
    Application& choose(Consumer& consumer, Context& context) {
        const Application::Parts parts{consumer, consumer.app, consumer.loop, client, context};
        if (const auto& config = consumer.client.config; config && config->container)
            return m_applications.emplace<ListenerContainer>(parts, *config->container, *consumer.container);
        return m_applications.emplace<PollLoop>(parts);
    }

    std::variant<std::monostate, PollLoop, ListenerContainer> m_applications;

public:
    Application& application;
};

} // namespace lab
