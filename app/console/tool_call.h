#pragma once

#include "model/engine/world.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace lab {

/// What one of Kafka's tools prints, and what it does to the cluster. Like the tools' own, the text is
/// English.
struct ToolReply {
    QString text{};
    bool failed = false;
    std::vector<Action> actions{};
};

/// Splits typed or pasted text into commands and their words, by a shell's rules for quotes and continued
/// lines. Nothing is expanded or run. Throws a ToolReply for what only a shell could do.
std::vector<QStringList> splitCommands(const QString& text);

/// The options of one call. Whatever the tool would refuse is thrown as a ToolReply.
class ToolCall {
    Q_DECLARE_TR_FUNCTIONS(ToolCall)

public:
    /// In `options`, "name=" needs a value, "name?" may have one, and "!name" is real but not simulated.
    ToolCall(const QStringList& arguments, const QStringList& options);

    [[nodiscard]] bool has(const QString& option) const { return m_values.contains(option); }
    [[nodiscard]] int countOf(const QStringList& options) const;
    [[nodiscard]] QStringList values(const QString& option) const { return m_values.value(option); }
    /// Of a required option.
    [[nodiscard]] QString value(const QString& option) const;
    [[nodiscard]] std::int64_t number(const QString& option) const;

    [[noreturn]] static void refuse(const QString& text) { throw ToolReply{text, true}; }

private:
    QMap<QString, QStringList> m_values;
};

// groups_tool.cpp and topics_tool.cpp
const QStringList& groupsToolOptions();
ToolReply runGroupsTool(const ToolCall& call, const World& world);
const QStringList& topicsToolOptions();
ToolReply runTopicsTool(const ToolCall& call, const World& world);

} // namespace lab
