#pragma once

#include "model/sim/client/part.h"

namespace lab {

/// A request to the coordinator that awaits its response.
struct PendingRequest {
    Api api = Api::Heartbeat;
    int correlationId = 0;
    /// An error about a generation that the client has already left behind changes nothing.
    Identity sentAs;
    CommitPurpose purpose = CommitPurpose::Sync;
    bool operator==(const PendingRequest&) const = default;
};

/// A request that will get no answer. The client cannot know that before its time is up.
struct Stall {
    Header header;
    Time deadline{};
    EventId cause = noEvent;
    /// It was dropped from a connection that is otherwise sound.
    bool blocking = false;
    bool operator==(const Stall&) const = default;
};

struct NetworkState {
    Shared<ClusterMetadata> metadata{};
    EventId metadataCause = noEvent;
    bool metadataInFlight = false;
    bool metadataWanted = false;
    Timer metadataStale{};
    BrokerId coordinator = noBroker;
    bool findingCoordinator = false;
    /// Its CoordinatorLost event, until the coordinator answers again.
    EventId trouble = noEvent;
    int connection = 0;
    int lastCorrelationId = 0;
    std::vector<PendingRequest> pending{};
    /// Responses that no thread has read yet.
    std::vector<Message> unread{};
    std::vector<Stall> stalls{};
    Timer requestTimeout{};
    /// Whom it asks for metadata and for its coordinator; it moves on when that fails.
    BrokerId bootstrap = 1;
    /// One bit for each broker that has refused it a connection since all was last well.
    unsigned refusedBy = 0;
    /// One bit for each broker that is left alone until `backoff` ends; bit 0 stands for `bootstrap`.
    unsigned avoided = 0;
    Timer backoff{};

    [[nodiscard]] bool awaits(Api api) const {
        return std::ranges::count(pending, api, &PendingRequest::api) > 0;
    }
    bool operator==(const NetworkState&) const = default;
};

/// Kafka's NetworkClient: it knows the cluster and the coordinator, and passes each response to its part.
class Network : Part {
public:
    Network(const Part& part, NetworkState& state) : Part(part), m_state(state) {}

    Header header(Api api, BrokerId broker, bool routine);
    /// Returns the correlation id.
    template <class Request>
    int sendToCoordinator(Api api, bool routine, Request request,
                          CommitPurpose purpose = CommitPurpose::Sync) {
        m_context.send(header(api, m_state.coordinator, routine), std::move(request));
        return notePending(api, purpose);
    }
    void receive(Message&& response);
    void readUnread();
    void requestMetadata(bool routine);
    void onMetadata(const MetadataResponse& response);
    bool ensureCoordinator();

    // retries.cpp: when a broker cannot be reached, or is the wrong one
    /// The network has swallowed this request or its response.
    void onLost(const Header& header, bool blocking);
    /// The message that seemed lost was only late. Returns false if it has timed out already.
    bool onFound(const Header& header);
    /// Connections that lost something break, so that it tries again at once.
    void onReconnect();
    /// Returns false if the client has yet to notice.
    bool onRequestTimeout();
    void onBackoffOver();

private:
    int notePending(Api api, CommitPurpose purpose);
    /// Takes a response, or the failure of a request that has timed out.
    void read(Message&& response);
    void handle(Message& response);
    /// Empty if it has given up the connection that this came on.
    std::optional<PendingRequest> takePending(const Header& header);
    void onCoordinatorFound(BrokerId broker);
    void watchStalls();
    void onRetriable(const Header& header);
    void loseCoordinator(const Header& header);
    void backOff(BrokerId broker);

    NetworkState& m_state;
};

} // namespace lab
