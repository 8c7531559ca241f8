#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// Text of a kind that the import knows, but does not read.
struct Unread {
    InputKind kind = InputKind::Unknown;
    Place place{};
    /// What it is, and what to paste instead. It never quotes a value.
    QString cause{};
    /// If not, it is worth a word only when nothing else in its input was read.
    bool concernsConsumer = true;
};

/// Recognises the inputs that would be misread as a consumer's config, or pass for no config at all.
class Foreign {
    Q_DECLARE_TR_FUNCTIONS(Foreign)

public:
    /// For one that sets no consumer.
    static Unread deployment(const Source& source);
    /// Share groups and Streams groups, whose tools print tables much like a consumer group's.
    static std::optional<Unread> otherGroup(const Source& source);
    /// Blanks the lines of a log, so that none is taken for a setting. Nothing, if there are none.
    static std::optional<Unread> takeLog(Source& source);
    static std::optional<Unread> chartTemplate(const Source& source);
    static qsizetype linesOfCode(const Source& source);
    static Unread code(const Source& source);
    static std::optional<Unread> nestedBlocks(const Source& source);
    /// The config of a part of Kafka that is no plain consumer.
    static std::optional<Unread> otherProgram(const Document& entries);
    /// For entries of which none was read.
    static std::optional<Unread> otherNames(const Document& entries);
    /// For an input of which nothing was read, and which is none of the above.
    static Unread lastGuess(const Source& source);

    static bool usesStreams(const Source& source);
    /// What to say of a config for Kafka Streams, and of variables that set no consumer.
    static QString streams();
    static QString variables();
    /// Adds what to paste in place of a config that is not read.
    static QString withAdvice(const QString& what);
};

} // namespace lab::paste
