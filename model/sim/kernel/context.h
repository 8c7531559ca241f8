#pragma once

#include "model/core/base/random.h"
#include "model/core/scenario/events.h"
#include "model/run/metrics.h"
#include "model/sim/kernel/agenda.h"
#include "model/sim/log/log.h"

#include <map>

namespace lab {

/// The part of the world that belongs to no consumer and no broker.
struct Kernel {
    Time now{};
    Time latency{};
    Agenda agenda{};
    Random random{1};
    Metrics metrics{};
    std::int64_t steps = 0;
    EventId lastEvent = noEvent;
    /// Why a member id has gone quiet. The coordinator cannot know this; it only labels the expiry's cause.
    std::map<std::string, EventId> silences{};
    /// Those of the scenario's member ids that have not been given out.
    std::vector<std::string> memberIds{};
    /// Records that always throw. It is a matter of their content, which the model does not carry.
    std::map<std::pair<TopicPartition, Offset>, EventId> poison{};
    /// Empty lists that have their memory still. Every fetch takes two, and would allocate them otherwise.
    std::vector<std::vector<Records>> spareLists{};
    bool operator==(const Kernel&) const = default;
};

/// All that a state machine may do to the world during one step: send, set timers and report.
class Context {
public:
    Context(Kernel& kernel, const Logs& logs, EventSink& sink)
        : m_kernel(kernel), m_logs(logs), m_sink(sink) {}

    [[nodiscard]] Time now() const { return m_kernel.now; }
    Random& random() { return m_kernel.random; }
    /// `<prefix>-<UUID>`.
    std::string newMemberId(const std::string& prefix);
    /// The kind of id that a group of the consumer protocol has, which a client makes up for itself.
    std::string newClientMemberId();
    /// How many of these records come before the first that always throws.
    [[nodiscard]] std::int64_t beforePoison(const std::vector<Records>& records) const;
    /// What poisoned the first of these records, if anything did.
    [[nodiscard]] EventId poisonIn(const Records& records) const;
    /// A record's timestamp.
    [[nodiscard]] Time writtenAt(TopicPartition partition, Offset offset) const {
        return m_logs[partition].writtenAt(offset);
    }
    /// For reporting only: no protocol decision may rest on it.
    Metrics& metrics() { return m_kernel.metrics; }

    [[nodiscard]] EventId cause() const { return m_cause; }
    void because(EventId cause) { m_cause = cause; }
    /// Stores an event and makes it the cause of whatever follows in this step.
    EventId record(EventData data);
    template <class Make>
    void routine(Make make) {
        if (m_sink.wantRoutine)
            m_sink.events.push_back({noEvent, m_cause, now(), m_kernel.steps, make()});
    }

    template <class Content = std::monostate>
    void send(const Header& header, Content body = {}) {
        Message& message = m_kernel.agenda.post(now(), m_kernel.latency, header, std::move(body), m_cause);
        if (!header.routine || m_sink.wantRoutine)
            announce(message);
    }
    template <class Content = std::monostate>
    void respond(Header request, ErrorCode error, Content body = {}) {
        request.isResponse = true;
        request.error = error;
        // Retries go on for as long as the trouble lasts, and the client reports that only once.
        request.routine = request.routine && (error == ErrorCode::None || isRetriable(error));
        send(request, std::move(body));
    }

    std::vector<Records> spareList() {
        if (m_kernel.spareLists.empty())
            return {};
        std::vector<Records> list = std::move(m_kernel.spareLists.back());
        m_kernel.spareLists.pop_back();
        return list;
    }
    void recycle(std::vector<Records>&& list) { m_kernel.spareLists.emplace_back(std::move(list)).clear(); }

    void set(Timer& timer, Time delay, Alarm::Kind kind, int owner, int detail = 0) {
        m_kernel.agenda.set(timer, now(), now() + delay, {kind, owner, detail, m_cause});
    }
    void cancel(Timer& timer) { m_kernel.agenda.cancel(timer); }
    [[nodiscard]] bool isSet(const Timer& timer) const { return m_kernel.agenda.isSet(timer); }

    /// The current cause is why this member id will send nothing more.
    void fallSilent(const std::string& memberId);
    /// The event that silenced a member id, or else the current cause.
    EventId takeSilence(const std::string& memberId);

private:
    void announce(Message& message);
    /// The scenario's next id of this shape, or else the drawn one.
    std::string preferGiven(std::string drawn, const std::string& prefix);

    Kernel& m_kernel;
    const Logs& m_logs;
    EventSink& m_sink;
    EventId m_cause = noEvent;
};

} // namespace lab
