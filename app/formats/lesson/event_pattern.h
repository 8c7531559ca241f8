#pragma once

#include "app/formats/yaml_tree.h"
#include "model/core/scenario/fields.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lab {

/// The events that a lesson waits for or counts: a kind, and values that their fields must have, as in
/// `member-removed consumer=c1|c2`. A lesson of version 1 searches the trace with a regular expression.
class EventPattern {
    Q_DECLARE_TR_FUNCTIONS(EventPattern)

public:
    /// Throws Diagnostic.
    EventPattern(const QString& source, int line, int version);
    /// Throws Diagnostic for a regular expression that is none.
    void checkSyntax() const;
    /// What can never match: a name that is in none of these setups, or a kind in a lesson of version 1.
    [[nodiscard]] std::optional<Diagnostic> faultIn(const std::vector<const Setup*>& setups) const;
    [[nodiscard]] bool matches(const Event& event, const Setup& setup) const;

    /// A pattern for this event, with all its fields.
    static QString of(const Event& event, const Setup& setup);
    /// Every kind of event, with its fields and what they take.
    static QString reference();

private:
    [[nodiscard]] EventField readField(const QString& word, const EventFields& kind) const;
    [[nodiscard]] std::string readValue(const std::string& value, const EventField& field) const;
    [[noreturn]] void refuse(const QString& cause) const;

    int m_line;
    std::optional<QRegularExpression> m_search;
    /// One of the values of each field will do.
    EventFields m_wanted;
};

/// The patterns of one lesson, gathered as its file is read.
struct EventPatterns {
    int version = 1;
    std::vector<EventPattern> all{};

    const EventPattern& read(const QString& source, int line) {
        return all.emplace_back(source, line, version);
    }
};

} // namespace lab
