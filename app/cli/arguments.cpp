#include "app/cli/arguments.h"

#include "app/cli/progress_line.h"
#include "app/formats/scenario_reader.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace lab::cli {
namespace {

/// Why the first write to standard output failed, as an errno.
int outputError = 0;

void noteOutput(bool written) {
    if (!written && outputError == 0)
        outputError = errno;
}

void requireOutput() {
    if (outputError != 0)
        throw Exit{CheckFailed, Arguments::tr("rebalance-lab: cannot write to standard output: %1")
                                    .arg(QString::fromLocal8Bit(std::strerror(outputError)))};
}

} // namespace

void print(const QString& text) {
    ProgressLine::makeRoomForOutput();
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    noteOutput(std::fwrite(bytes.constData(), 1, size, stdout) == size);
    requireOutput();
}

void print(const QJsonDocument& json) {
    print(QString::fromUtf8(json.toJson()));
}

void printError(const QString& text) {
    ProgressLine::erase();
    noteOutput(std::fflush(stdout) == 0);
    std::fputs(text.toUtf8().constData(), stderr);
}

void finishOutput() {
    noteOutput(std::fflush(stdout) == 0);
    requireOutput();
}

Arguments::Arguments(const QStringList& words, const QString& purpose,
                     const QList<QCommandLineOption>& options, Takes takes, const QString& syntax)
    : m_command(words.first()) {
    m_parser.setApplicationDescription(purpose);
    const bool pastes = takes == Takes::Pastes;
    if (takes == Takes::Lessons)
        m_parser.addPositionalArgument("LESSON",
                                       tr("The id of a lesson, a lesson file, or a folder of them."),
                                       m_command + " [LESSON...]");
    else if (takes == Takes::Folder)
        m_parser.addPositionalArgument("FOLDER", tr("The folder of your students' files, or those files."),
                                       m_command + " FOLDER");
    else if (takes == Takes::Logs)
        m_parser.addPositionalArgument("FILE", tr("A log; - is standard input."), m_command + " FILE...");
    else if (takes != Takes::Nothing)
        m_parser.addPositionalArgument(
            "FILE", pastes ? tr("Output or config; - is standard input.") : tr("A scenario file."),
            m_command + u' ' + (pastes ? "FILE..." : syntax));
    m_parser.addOptions(options);
    if (takes == Takes::Scenario)
        m_parser.addOption({"seed", tr("Use this seed instead of the file's."), "N"});
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    if (!m_parser.parse(words))
        refuse(m_parser.errorText());
    if (has("help")) {
        print(m_parser.helpText());
        throw Exit{Success};
    }
    if ((takes == Takes::Logs || takes == Takes::Folder) && files().empty())
        refuse(tr("give at least one file; see --help"));
    if (takes == Takes::Nothing && !files().empty())
        refuse(tr("'%1' was not expected; see --help").arg(file()));
    if (takes == Takes::Scenario && files().size() != 1)
        refuse(tr("give one scenario file; see --help"));
}

QString Arguments::required(const QString& option) const {
    if (!has(option))
        refuse(tr("--%1 is missing").arg(option));
    return value(option);
}

QString Arguments::choice(const QString& option, const QStringList& choices) const {
    if (!has(option))
        return choices.first();
    if (!choices.contains(value(option)))
        refuse(Wording::problem({Problem::Kind::NotAChoice, "--" + option.toStdString(),
                                 value(option).toStdString(), choices.join(", ").toStdString()}));
    return value(option);
}

Time Arguments::time(const QString& option, Time otherwise) const {
    if (!has(option))
        return otherwise;
    const std::string given = value(option).toStdString();
    const auto time = Wording::timeIn(value(option));
    if (!time)
        refuse(Wording::problem({Problem::Kind::NotADuration, "--" + option.toStdString(), given}));
    if (*time > limits::duration)
        refuse(Wording::problem({Problem::Kind::OverLimit, "duration", {}, "30"}));
    return *time;
}

ScenarioReading Arguments::reading(const QString& path) const {
    ScenarioReading reading = readScenarioFile(path);
    if (!reading.scenario)
        throw Exit{BadInput, reading.error.toString(path)};
    for (const Diagnostic& warning : reading.warnings)
        printError(Diagnostic{warning.line, tr("warning: %1").arg(warning.cause)}.toString(path) + u'\n');
    if (has("seed")) {
        const std::string given = value("seed").toStdString();
        const auto seed = text::wholeNumber(given);
        if (!seed)
            refuse(Wording::problem({Problem::Kind::NotAWholeNumber, "--seed", given}));
        reading.scenario->seed = static_cast<std::uint64_t>(*seed);
    }
    return reading;
}

void Arguments::requireWritten(const QString& path, const QString& problem) const {
    if (!problem.isEmpty())
        refuse(tr("cannot write %1: %2").arg(path, problem));
}

void Arguments::refuse(const QString& cause) const {
    throw Exit{BadInput, QStringLiteral("rebalance-lab %1: %2").arg(m_command, cause)};
}

} // namespace lab::cli
