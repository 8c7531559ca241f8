#pragma once

#include "model/core/base/boxed.h"
#include "model/sim/application/listener_container.h"
#include "model/sim/application/poll_loop.h"
#include "model/sim/client/java_client.h"
#include "model/sim/client/rdkafka_client.h"
#include "model/sim/client/share_client.h"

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

    [[nodiscard]] bool inPoll() const { return client.inPoll() && !hung; }
    [[nodiscard]] std::int64_t unbooked(Time now) const { return loop.unbooked(now, app); }
    /// With librdkafka, each record that it takes up is a call of poll().
    [[nodiscard]] Time lastPoll(Time now) const {
        return client.rdkafka && loop.phase == PollPhase::Processing
                   ? loop.batch.recordStartedAt + pace::timeFor(app, loop.batch.remaining, unbooked(now))
                   : client.membership.lastPoll;
    }
    bool operator==(const Consumer&) const = default;
};

/// A consumer's application on top of its client, for one step.
class Runtime {
    std::variant<std::monostate, JavaClient, RdKafkaClient, ShareClient> m_clients;
    std::variant<std::monostate, PollLoop, ListenerContainer> m_applications;

    KafkaClient& chooseClient(Consumer& consumer, Context& context) {
        if (consumer.client.rdkafka)
            return m_clients.emplace<RdKafkaClient>(consumer, consumer.client, context);
        if (consumer.client.share)
            return m_clients.emplace<ShareClient>(consumer, consumer.client, context);
        return m_clients.emplace<JavaClient>(consumer, consumer.client, context);
    }
    Application& chooseApplication(Consumer& consumer, Context& context) {
        const Application::Parts parts{consumer, consumer.app, consumer.loop, client, context};
        if (const auto& config = consumer.client.config; config && config->container)
            return m_applications.emplace<ListenerContainer>(parts, *config->container, *consumer.container);
        return m_applications.emplace<PollLoop>(parts);
    }

public:
    Runtime(Consumer& consumer, Context& context)
        : client(chooseClient(consumer, context)), application(chooseApplication(consumer, context)) {}

    KafkaClient& client;
    Application& application;
};

} // namespace lab
