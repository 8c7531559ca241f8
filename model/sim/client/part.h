#pragma once

#include "model/sim/client/client.h"
#include "model/sim/kernel/context.h"

namespace lab {

struct ClientState;
class KafkaClient;
class Network;
class Fetcher;
class Committer;
class Membership;

/// One part of a client, for one step. It changes only its own state. It may read that of the other
/// parts, and calls them for anything more.
class Part {
public:
    Part(KafkaClient& owner, Context& context) : m_owner(owner), m_context(context) {}

protected:
    /// retry.backoff.ms and retry.backoff.max.ms.
    static constexpr Time firstBackoff = 100ms;
    static constexpr Time longestBackoff = 1s;
    static unsigned bit(BrokerId broker) { return 1U << static_cast<unsigned>(broker); }

    // kafka_client.h defines these.
    [[nodiscard]] inline const Host& host() const;
    [[nodiscard]] inline const ClientState& client() const;
    [[nodiscard]] inline const ConsumerConfig& config() const;
    [[nodiscard]] inline Network& network() const;
    [[nodiscard]] inline Fetcher& fetcher() const;
    [[nodiscard]] inline Committer& committer() const;
    [[nodiscard]] inline Membership& membership() const;
    inline void setTimer(Timer& timer, Time delay, ClientAlarm kind);
    /// Routine traffic has no cause, so what it lets go on is put down to why that was waiting.
    inline void findCause();
    inline void record(EventData data);

    KafkaClient& m_owner;
    Context& m_context;
};

} // namespace lab
