#pragma once

#include "model/run/run.h"

#include <set>

namespace lab {

/// What a sequence diagram leaves out.
struct SequenceFilter {
    GroupId group;
    std::set<Api> hiddenApis{Api::Metadata, Api::OffsetFetch, Api::ListOffsets, Api::Fetch, Api::ShareFetch};
    std::set<ConsumerId> hiddenMembers{};
    /// Timers, state changes and the like.
    bool notes = true;
    bool operator==(const SequenceFilter&) const = default;
};

/// A line of the diagram. It holds no text, which is made only for the lines in view.
struct SequenceRow {
    enum class Kind {
        /// The routine traffic between two other rows.
        Fold,
        Message,
        Note,
    };
    /// Orders rows, and the changes of the lifelines among them.
    using Key = std::pair<std::int64_t, EventId>;

    Kind kind = Kind::Note;
    Moment moment;
    /// noEvent for a fold or a routine message.
    EventId event = noEvent;
    Shared<Message> message{};
    /// Where a fold ends.
    Moment until{};

    [[nodiscard]] Key key() const { return {moment.steps, event}; }
};

/// How a lifeline is drawn from some row on.
struct Life {
    bool running = false;
    bool hung = false;
    /// The coordinator holds a request of its.
    bool waiting = false;
    /// The coordinator's.
    GroupState state = GroupState::Empty;
};

/// What became of a message after it was sent.
struct MessageFate {
    std::optional<event::RequestHeld> held{};
    bool undelivered = false;
    std::optional<Time> delay{};
};

/// One group's messages and notes as rows, up to the furthest moment simulated. It follows a growing run at
/// the cost of the new events.
class Sequence {
public:
    explicit Sequence(SequenceFilter filter = {}) : m_filter(std::move(filter)) {}

    /// The run must be the same one, on the same timeline, for as long as this lives.
    void follow(const Run& run);
    /// Replays a bounded part of the steps [first, end) that are still folded, as near to the step `focus` as
    /// it can. Returns false if there were none.
    bool unfold(const Run& run, std::int64_t first, std::int64_t end, std::int64_t focus);
    [[nodiscard]] bool isUnfolded(const SequenceRow& fold) const;

    [[nodiscard]] const SequenceFilter& filter() const { return m_filter; }
    [[nodiscard]] const std::deque<SequenceRow>& rows() const { return m_rows; }
    /// How many rows begin at or before this moment.
    [[nodiscard]] int rowsUpTo(Moment moment) const;
    /// With an id that is not valid(), the coordinator's.
    [[nodiscard]] Life lifeBefore(ConsumerId consumer, SequenceRow::Key key) const;
    [[nodiscard]] MessageFate fateOf(const SequenceRow& row) const;
    [[nodiscard]] bool reachesBrokers() const { return m_reachesBrokers; }
    /// Changes whenever the rows do, except for the end of the last fold.
    [[nodiscard]] std::int64_t revision() const { return m_revision; }

private:
    struct Change {
        SequenceRow::Key key;
        Life life;
    };

    /// Tells one message from all others, the oldest first.
    using MessageKey = std::tuple<Time, ConsumerId, int, int, bool>;
    struct Request {
        SequenceRow::Key row;
        MessageKey message;
    };

    static MessageKey keyOf(const Header& header);
    /// Returns whether the event is about what became of a message.
    bool followFate(const Event& event);
    void take(const Event& event, const Setup& names);
    void followLives(const Event& event);
    Life& change(ConsumerId consumer, SequenceRow::Key key);
    bool shows(const Header& header);
    void dropBefore(const Event& oldest);
    /// Makes the rows from this step on anew, from the stored ones, the routine ones and the gaps.
    void merge(std::int64_t step);
    void foldUntil(Moment next);

    SequenceFilter m_filter;
    std::deque<SequenceRow> m_stored;
    std::deque<SequenceRow> m_routine;
    std::deque<SequenceRow> m_rows;
    /// The steps that have been replayed.
    RangeSet m_unfolded;

    std::map<ConsumerId, std::deque<Change>> m_lives;
    std::map<MessageKey, MessageFate> m_fates;
    std::map<std::pair<ConsumerId, Api>, Request> m_lastRequests;
    /// Those that its members have been assigned so far.
    std::set<TopicId> m_topics;
    EventId m_lastEvent = noEvent;
    Moment m_frontier;
    bool m_reachesBrokers = false;
    std::int64_t m_revision = 0;
};

} // namespace lab
