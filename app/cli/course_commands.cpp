#include "app/cli/commands.h"

#include "app/cli/progress_line.h"
#include "app/features/course/checker.h"
#include "app/features/course/transcript.h"
#include "app/formats/lesson/on_call.h"
#include "app/formats/lesson/syllabus.h"
#include "app/words/language.h"
#include "app/words/wording.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace lab::cli {
namespace {

QJsonObject inEachLanguage(const Prose& prose) {
    QJsonObject texts;
    for (const QString& code : language::all())
        texts[code] = prose.plain(code);
    return texts;
}

int printFaults(const std::vector<Diagnostic>& faults, const QString& file) {
    for (const Diagnostic& fault : faults)
        printError(fault.toString(file.startsWith(":/") ? file.sliced(2) : file) + u'\n');
    return static_cast<int>(faults.size());
}

/// The files that an id, a file or a folder stands for.
QStringList filesOf(const QString& name, const Arguments& arguments) {
    if (QFileInfo::exists(name)) {
        QStringList files = syllabus::filesAt(name);
        if (files.empty())
            arguments.refuse(Commands::tr("there is no lesson file in %1").arg(name));
        return files;
    }
    const auto found = std::ranges::find(syllabus::lessons(), name, &Lesson::id);
    if (found == syllabus::lessons().end())
        arguments.refuse(
            Commands::tr("'%1' is neither a file nor the id of a lesson; `lessons` lists the ids").arg(name));
    return {found->file};
}

/// Returns how many faults it printed.
int checkGlossary() {
    std::vector<Diagnostic> faults;
    for (const GlossaryEntry& entry : syllabus::glossary()) {
        for (const Prose* prose : {&entry.term, &entry.meaning})
            std::ranges::copy(Checker::check(*prose, language::all(), Checker::Rules::Strict),
                              std::back_inserter(faults));
        if (!entry.lesson.isEmpty() &&
            std::ranges::count(syllabus::lessons(), entry.lesson, &Lesson::id) == 0)
            faults.push_back({entry.term.line, Commands::tr("there is no lesson '%1'").arg(entry.lesson)});
    }
    return printFaults(faults, "lessons/glossary.yaml");
}

void printScript(Script script, const Arguments& arguments) {
    if (arguments.has("events"))
        print(Transcript::of(script, EventPattern::of));
    else if (arguments.has("trace"))
        print(Transcript::of(script, traceText));
    else if (arguments.has("script"))
        print(Transcript::of(script, nullptr));
}

/// Returns how many faults it printed. Of a cause, only the first incident that fails is reported.
int checkOnCall(const Arguments& arguments) {
    const auto count = [&](const QString& option, int otherwise) {
        const int given = arguments.has(option) ? arguments.value(option).toInt() : otherwise;
        if (given < 1 || given > 100'000)
            arguments.refuse(Commands::tr("--%1 must be from 1 to 100,000").arg(option));
        return given;
    };
    std::optional<OnCall> onCall;
    try {
        onCall = arguments.has("causes") ? OnCall(arguments.value("causes")) : OnCall();
    } catch (const Diagnostic& error) {
        arguments.refuse(error.cause);
    }
    const int first = count("draw", 1) - 1;
    const int end = arguments.has("draw") ? first + 1 : count("seeds", 5) * onCall->causes();
    int faults = 0;
    QStringList failed;
    ProgressLine progress(Commands::tr("Checking"));
    for (int number = first; number < end; ++number) {
        progress.show(static_cast<double>(number) / end);
        const QString file = onCall->fileOf(number);
        if (failed.contains(file))
            continue;
        const LessonReading reading = onCall->incident(number);
        const auto found =
            reading.lesson ? Checker::check(*reading.lesson, Checker::Rules::Strict) : reading.errors;
        if (reading.lesson && (arguments.has("draw") || number < onCall->causes()))
            printScript(Script(*reading.lesson), arguments);
        if (found.empty())
            continue;
        failed << file;
        print(Commands::tr("FAILED  %1, with --draw %2").arg(OnCall::id).arg(number + 1) + u'\n');
        faults += printFaults(found, file);
    }
    if (faults == 0)
        print(Commands::tr("ok      %1 (incidents: %2)").arg(OnCall::id).arg(end - first) + u'\n');
    return faults;
}

} // namespace

ExitCode Commands::lessons(const QStringList& words) {
    const Arguments arguments(words, tr("Lists the lessons and challenges of the course."),
                              {{"json", tr("Print the list as JSON.")}, {"lang", tr("en or ko."), "LANG"}},
                              Arguments::Takes::Nothing);
    language::set(arguments.choice("lang", language::all()));
    QJsonArray list;
    QString table;
    QString unit;
    for (const Lesson& lesson : syllabus::lessons()) {
        list.append(QJsonObject{{"id", lesson.id},
                                {"kind", qs(name(lesson.kind))},
                                {"title", inEachLanguage(lesson.title)},
                                {"unit", inEachLanguage(lesson.unit)},
                                {"minutes", lesson.minutes}});
        if (std::exchange(unit, lesson.unit.plain()) != lesson.unit.plain())
            table += unit + u'\n';
        table += "  " + lesson.id.leftJustified(26) + tr("%1 min").arg(lesson.minutes, 2) + "  " +
                 lesson.title.plain() + u'\n';
    }
    print(arguments.has("json") ? QString::fromUtf8(QJsonDocument(list).toJson()) : table);
    return Success;
}

ExitCode Commands::events(const QStringList& words) {
    const Arguments arguments(
        words, tr("Lists the kinds of event that a lesson can wait for or count, with their fields."), {},
        Arguments::Takes::Nothing);
    print(EventPattern::reference());
    return Success;
}

ExitCode Commands::check(const QStringList& words) {
    const Arguments arguments(
        words, tr("Plays lessons through and checks their claims; by default the whole course."),
        {{"script", tr("Print each lesson as its learner would read it.")},
         {"trace", tr("The same, with the events of each step.")},
         {"events", tr("The same, with each event as a lesson would name it.")},
         {"draw", tr("Print the lesson with this set of its drawn numbers, from 1."), "N"},
         {"seeds", tr("Check this many incidents of each cause in on-call. The default is 5."), "N"},
         {"causes", tr("Take the causes of on-call from this folder."), "FOLDER"},
         {"strict", tr("Hold it to the rules of the built-in course.")},
         {"lang", tr("en or ko."), "LANG"}},
        Arguments::Takes::Lessons);
    language::set(arguments.choice("lang", language::all()));
    QStringList files = arguments.files().empty() ? syllabus::builtIn() : QStringList();
    for (const QString& name : arguments.files())
        if (name != OnCall::id)
            files += filesOf(name, arguments);
    int faults = arguments.files().empty() ? checkGlossary() : 0;
    bool unreadable = false;
    QStringList ids;
    ProgressLine progress(tr("Checking"));
    for (const QString& file : files) {
        progress.show(static_cast<double>(files.indexOf(file)) / static_cast<double>(files.size()));
        LessonReading reading = readLessonFile(file);
        if (reading.lesson && ids.contains(reading.lesson->id))
            reading = {std::nullopt, {{0, tr("another lesson has the id '%1'").arg(reading.lesson->id)}}};
        if (!reading.lesson) {
            faults += printFaults(reading.errors, file);
            unreadable = true;
            continue;
        }
        ids << reading.lesson->id;
        const int draw = arguments.has("draw") ? arguments.value("draw").toInt() : 1;
        if (draw < 1 || draw > reading.lesson->draws())
            arguments.refuse(
                tr("--draw must be from 1 to %1 for %2").arg(reading.lesson->draws()).arg(ids.last()));
        const bool strict = arguments.has("strict") || file.startsWith(":/");
        const auto found =
            Checker::check(*reading.lesson, strict ? Checker::Rules::Strict : Checker::Rules::Usual);
        printScript(Script(std::move(*reading.lesson), draw - 1), arguments);
        print((found.empty() ? tr("ok      %1") : tr("FAILED  %1")).arg(ids.last()) + u'\n');
        faults += printFaults(found, file);
    }
    const bool onCall = arguments.files().empty() || arguments.files().contains(OnCall::id);
    faults += onCall ? checkOnCall(arguments) : 0;
    print(tr("Lessons: %1. Faults: %2.").arg(files.size() + (onCall ? 1 : 0)).arg(faults) + u'\n');
    return unreadable ? BadInput : faults > 0 ? CheckFailed : Success;
}

} // namespace lab::cli
