#pragma once

#include "app/kit/theme.h"
#include "app/views/inspector/line_view.h"
#include "app/words/names.h"
#include "model/run/run.h"

#include <ranges>

namespace lab {

/// What the inspector can show.
namespace subject {
struct OfEvent {
    EventId id = noEvent;
};
/// A routine message has no event.
struct OfMessage {
    Shared<Message> message;
};
} // namespace subject
using Subject =
    std::variant<GroupId, ConsumerId, TopicPartition, PartitionOffset, subject::OfEvent, subject::OfMessage>;

/// The inspector's lines about one subject at the cursor, with what a click on each does.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    struct Effect {
        std::optional<Subject> show{};
        EventId visit = noEvent;
        std::optional<Action> action{};
    };

    Sheet(const Run& run, GroupId focus, const Theme& theme, const Subject& subject);

    QString title;
    std::vector<LineFields> lines;
    std::vector<Effect> effects;

private:
    // sheet.cpp: kinds of line, and chains of causes
    void add(LineFields line, Effect effect);
    void heading(const QString& text);
    void text(const QString& text, const QColor& color = {});
    void field(const QString& label, const QString& value, const QColor& color = {});
    void button(const QString& text, Effect effect);
    void link(const Event& event, EventId head, bool continues);
    void chain(EventId event);
    [[nodiscard]] QString ago(Time time) const;
    [[nodiscard]] QString left(Time deadline) const;
    /// Every one of them, where a caption would cut the list short.
    [[nodiscard]] QString all(const Partitions& partitions) const;
    void show(subject::OfEvent event);

    // consumer_sheet.cpp
    void show(ConsumerId id);
    void whyIdle(const ConsumerSnapshot& consumer);
    static QString doing(ClientSnapshot::PollThread thread);
    void pollThread(const ConsumerSnapshot& consumer);
    void heartbeatThread(const ConsumerSnapshot& consumer);
    void buffer(const ConsumerSnapshot& consumer);
    void config(const ConsumerSnapshot& consumer);

    // coordinator_sheet.cpp
    void show(GroupId id);
    void whyRebalancing(const GroupSnapshot& group);
    /// The settings that stand for a consumer's own under the consumer protocol.
    void shareState(const GroupSnapshot& group, PartitionOffset record);
    void timersOf(const GroupConfig& config);
    void member(const MemberSnapshot& member);

    // record_sheet.cpp
    void show(TopicPartition partition);
    void show(PartitionOffset record);

    // message_sheet.cpp
    using Fields = std::vector<std::pair<QString, QString>>;
    void show(const subject::OfMessage& subject);
    void message(const Message& message, const Event* sent);
    bool compareJoins(const Message& message, const Event& sent);
    [[nodiscard]] Fields fieldsOf(const Message& message) const;
    [[nodiscard]] QString offsets(const std::vector<PartitionOffset>& offsets) const;
    [[nodiscard]] QString topics(const std::vector<TopicId>& topics) const;

    // assignor_sheet.cpp
    using Shares = std::vector<std::pair<ConsumerId, Partitions>>;
    void assignor(const event::AssignmentComputed& computed, EventId id);
    void assignor(const event::TargetComputed& computed, EventId id);
    void result(GroupId group, const Shares& shares, EventId id);

    const Run& m_run;
    const Snapshot& m_snapshot;
    GroupId m_focus;
    const Theme& m_theme;
    Names m_names;
};

} // namespace lab
