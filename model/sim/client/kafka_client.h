#pragma once

#include "model/core/base/boxed.h"
#include "model/sim/client/classic_membership.h"
#include "model/sim/client/committer.h"
#include "model/sim/client/consumer_membership.h"
#include "model/sim/client/fetcher.h"
#include "model/sim/client/rdkafka_state.h"
#include "model/sim/client/share_state.h"

namespace lab {

/// Which of the client's methods the poll thread is in, apart from a commit. The last four are close().
enum class Call { Poll, None, CloseCommit, CloseRevoke, CloseLeave, CloseWait };

struct ClientState {
    Shared<ConsumerConfig> config{};
    std::vector<TopicId> subscription{};
    Call call = Call::Poll;
    bool unsubscribed = false;
    bool callbackHeld = false;
    CloseOperation closeOperation = CloseOperation::Default;
    /// Why wakeup() was called, if it was.
    EventId wakeup = noEvent;
    /// When poll() last went to wait for a fetch, while it does.
    std::optional<Time> waitingSince{};
    /// Thrown by the next poll().
    std::optional<Exception> fatal{};
    EventId fatalCause = noEvent;
    Timer closeDeadline{};

    NetworkState network{};
    FetcherState fetcher{};
    CommitterState committer{};
    MembershipState membership{};
    std::variant<ClassicState, Reconciler> protocol{};
    Boxed<RdKafkaState> rdkafka{};
    Boxed<ShareClientState> share{};

    /// Kafka's constructor and subscribe().
    static ClientState open(const ConsumerConfig& config, const std::vector<TopicId>& topics,
                            Context& context);
    /// Takes over those of the group's settings that reach it without a restart.
    void follow(const GroupConfig& group);
    /// The classic heartbeat thread sleeps from sending JoinGroup until the response has been read.
    [[nodiscard]] bool heartbeating() const {
        return membership.state != MemberState::Unjoined &&
               membership.state != MemberState::PreparingRebalance && call <= Call::CloseRevoke;
    }
    /// The application's callback has yet to return.
    [[nodiscard]] bool blocked() const { return callbackHeld || committer.awaited; }
    /// Whether leaving gives up its place in the group.
    [[nodiscard]] bool leavesForGood() const {
        return closeOperation == CloseOperation::Default ? !config->instanceId
                                                         : closeOperation == CloseOperation::LeaveGroup;
    }
    [[nodiscard]] bool inPoll() const { return call == Call::Poll && !callbackHeld; }
    bool operator==(const ClientState&) const = default;
};

/// What all of Kafka's consumers have in common, applied to one client for one step.
class KafkaClient : public Client, protected Part {
public:
    KafkaClient(const KafkaClient&) = delete;

    void listen(Listener& listener) override { m_listener = &listener; }
    void setAutoCommit(bool enabled) override { m_state.committer.automatic = enabled; }
    void holdCallback() override;
    void releaseCallback() override { m_state.callbackHeld = false; }
    void endPoll() override;
    [[nodiscard]] Partitions assignment() const override { return m_state.fetcher.assignment(); }
    void wakeup() override { m_state.wakeup = m_context.cause(); }
    using Client::commitSync;
    void commitSync(std::vector<PartitionOffset> offsets) override;
    bool awaitCommit() override;
    void seek(PartitionOffset position) override { m_fetcher.seek(position); }
    void pause(const Partitions& partitions) override { m_fetcher.setPaused(partitions, true); }
    void resume(const Partitions& partitions) override { m_fetcher.setPaused(partitions, false); }
    void unsubscribe() override { m_state.unsubscribed = true; }
    void explainAbsence() override { m_state.membership.absenceCause = m_context.cause(); }
    void exit(ProcessStatus status) override;

    // For the world.
    using Part::network;
    /// Starts it as a settled member.
    virtual void restore(const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                         const Partitions& assignment, const PerPartition<std::optional<Offset>>& committed);
    virtual void receive(Message&& response) { m_network.receive(std::move(response)); }
    /// Returns whether that wakes the poll thread.
    virtual bool onAlarm(ClientAlarm alarm);
    /// Call it just before the poll thread hangs.
    virtual void beforeHanging() = 0;

    // For its parts.
    [[nodiscard]] bool inPoll() const { return m_state.inPoll() && !m_host.hung; }
    virtual void onFetch(const Header& header, Body& body) = 0;
    virtual void onFetchFailed(const Header& header) { m_fetcher.onFailure(header); }
    /// Brings a subscription by pattern in line with the metadata. Returns whether that has changed it.
    bool matchPattern();
    void callBack(void (Listener::*callback)(const Partitions&), const Partitions& partitions);
    [[nodiscard]] Listener& listener() const { return *m_listener; }
    /// The process may have ended when this returns.
    void fail(Exception exception);
    void failAtNextPoll(Exception exception);

protected:
    /// How long close() waits for its last requests.
    static constexpr Time closeTimeout = 30s;

    KafkaClient(const Host& host, ClientState& state, Context& context);
    ~KafkaClient() = default;

    friend class Part;
    const Host& m_host;
    ClientState& m_state;
    Listener* m_listener = nullptr;
    bool m_inCallback = false;
    Network m_network;
    Fetcher m_fetcher;
    Committer m_committer;
    /// The derived class has it.
    Membership* m_membership = nullptr;
};

const Host& Part::host() const {
    return m_owner.m_host;
}
const ClientState& Part::client() const {
    return m_owner.m_state;
}
const ConsumerConfig& Part::config() const {
    return *client().config;
}
Network& Part::network() const {
    return m_owner.m_network;
}
Fetcher& Part::fetcher() const {
    return m_owner.m_fetcher;
}
Committer& Part::committer() const {
    return m_owner.m_committer;
}
Membership& Part::membership() const {
    return *m_owner.m_membership;
}

void Part::setTimer(Timer& timer, Time delay, ClientAlarm kind) {
    m_context.set(timer, delay, kind, host().id.index);
}

void Part::findCause() {
    if (m_context.cause() == noEvent)
        m_context.because(client().wakeup != noEvent ? client().wakeup : client().membership.rejoinCause);
}

void Part::record(EventData data) {
    findCause();
    m_context.record(std::move(data));
}

} // namespace lab
