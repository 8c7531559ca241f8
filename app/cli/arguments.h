#pragma once

#include "app/formats/scenario_reader.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonDocument>

namespace lab::cli {

enum ExitCode { Success = 0, CheckFailed = 1, BadInput = 2 };

/// Ends a command early. main() prints the message to standard error.
struct Exit {
    ExitCode code = BadInput;
    QString message{};
};

/// Throws Exit if standard output does not take it, as on a full disk.
void print(const QString& text);
void print(const QJsonDocument& json);
void printError(const QString& text);
/// The same for what print() has left in the buffer.
void finishOutput();

/// The arguments of a command that takes files. Whatever is wrong with them throws Exit.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    enum class Takes { Scenario, Scenarios, Pastes, Logs, Lessons, Folder, Nothing };

    /// `words` begins with the command's name.
    Arguments(const QStringList& words, const QString& purpose, const QList<QCommandLineOption>& options,
              Takes takes = Takes::Scenario, const QString& syntax = "FILE");

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList values(const QString& option) const { return m_parser.values(option); }
    [[nodiscard]] QString required(const QString& option) const;
    [[nodiscard]] QString choice(const QString& option, const QStringList& choices) const;
    [[nodiscard]] Time time(const QString& option, Time otherwise = {}) const;
    [[nodiscard]] QString file() const { return m_parser.positionalArguments().first(); }
    [[nodiscard]] QStringList files() const { return m_parser.positionalArguments(); }
    /// Prints the file's warnings, and applies --seed.
    [[nodiscard]] ScenarioReading reading(const QString& path) const;
    [[nodiscard]] Scenario scenario() const { return reading(file()).scenario.value(); }

    /// Refuses with the problem, unless that is empty.
    void requireWritten(const QString& path, const QString& problem) const;
    [[noreturn]] void refuse(const QString& cause) const;

private:
    QString m_command;
    QCommandLineParser m_parser;
};

} // namespace lab::cli
