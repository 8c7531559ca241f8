#pragma once

#include "app/features/console/tool_call.h"

#include <span>

namespace lab {

/// One of Kafka's command-line tools.
struct Tool {
    const char* name;
    /// The first line of its --help.
    const char* summary;
    /// Its own, with spaces between them, and marked as ToolCall wants them.
    const char* options;
    /// What it prints before the message of an exception.
    const char* onFailure;
    bool catchesParserErrors;
    void (*carryOut)(const ToolCall& call, const World& world, ToolReply& reply);

    /// Every option as it is typed.
    [[nodiscard]] QStringList flags() const;
    [[nodiscard]] ToolReply run(const QStringList& arguments, const World& world) const;
};

/// Splits typed or pasted text into commands and their words, by a shell's rules for quotes and continued
/// lines. Nothing is expanded or run. Throws a ToolStop for what only a shell could do.
std::vector<QStringList> splitCommands(const QString& text);

std::span<const Tool> tools();
/// The tool that this word names, with or without a path and an ending, or null.
const Tool* toolNamed(const QString& word);

// Each in a file of its own.
void runGroupsTool(const ToolCall& call, const World& world, ToolReply& reply);
void runShareGroupsTool(const ToolCall& call, const World& world, ToolReply& reply);
/// The two tools for groups have these in common.
void checkAvailability(const ToolCall& call);
void listGroups(const ToolCall& call, const World& world, GroupType type, ToolReply& reply);
void describeGroups(const ToolCall& call, const World& world, GroupType type, ToolReply& reply);
void resetOffsets(const ToolCall& call, const World& world, GroupType type, ToolReply& reply);
void deleteGroups(const ToolCall& call, const World& world, GroupType type, ToolReply& reply);
void deleteOffsets(const ToolCall& call, const World& world, ToolReply& reply);
void runTopicsTool(const ToolCall& call, const World& world, ToolReply& reply);
void describeTopics(const ToolCall& call, const World& world, ToolReply& reply);
/// Those that --topic matches as a regular expression.
QStringList chosenTopics(const ToolCall& call, const World& world);
void runConfigsTool(const ToolCall& call, const World& world, ToolReply& reply);

} // namespace lab
