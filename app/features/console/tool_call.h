#pragma once

#include "model/sim/world/world.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace lab {

/// What one of Kafka's tools prints, and what it does to the cluster.
struct ToolReply {
    /// Like the tools' own, it is English.
    QString text{};
    bool failed = false;
    /// A command can fail halfway, and keep what it has done.
    std::vector<Action> actions{};
    /// The lab's own words, where it does not do what Kafka does.
    QStringList notes{};
    /// A table whose lines must not wrap.
    bool wide = false;
};

/// Thrown to end a command.
struct ToolStop {
    enum class Kind {
        /// The tool prints the text as it is.
        Refused,
        /// An exception, which each tool introduces in its own words.
        Failed,
        /// Kafka would go on, and the text says why the lab does not.
        NotSimulated
    };
    Kind kind = Kind::Refused;
    QString text;
};

/// The options of one call, read and checked as Kafka's parser does. What it would refuse throws a ToolStop.
class ToolCall {
    Q_DECLARE_TR_FUNCTIONS(ToolCall)

public:
    /// In `options`, "name=" needs a value and "name?" may have one. `uncaught` is for a tool that lets the
    /// parser's exceptions end its JVM.
    ToolCall(const QStringList& arguments, const QStringList& options, bool uncaught);

    [[nodiscard]] const QStringList& arguments() const { return m_arguments; }
    [[nodiscard]] bool has(const QString& option) const { return m_values.contains(option); }
    [[nodiscard]] QStringList given(const QStringList& options) const;
    [[nodiscard]] QStringList values(const QString& option) const { return m_values.value(option); }
    /// Of an option that may come only once. Empty if it has none.
    [[nodiscard]] QString value(const QString& option) const;
    /// The value, or else the first of several, as a Java long or int.
    [[nodiscard]] std::optional<std::int64_t> number(const QString& option, int bits,
                                                     bool mayRepeat = false) const;

    void require(const QString& option) const;
    /// Refuses `option` together with any of the others.
    void exclude(const QString& option, const QStringList& others) const;

    [[noreturn]] static void refuse(const QString& text) { throw ToolStop{ToolStop::Kind::Refused, text}; }
    [[noreturn]] static void fail(const QString& text) { throw ToolStop{ToolStop::Kind::Failed, text}; }
    /// `what` is an option or a name, as it was typed.
    [[noreturn]] static void notSimulated(const QString& what);

private:
    QStringList m_arguments;
    QMap<QString, QStringList> m_values;
};

/// What a tool prints when its option parser throws.
QString uncaughtParserError(const QString& exception, const QString& message);

} // namespace lab
