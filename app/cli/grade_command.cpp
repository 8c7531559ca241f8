#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "app/features/course/marking.h"
#include "app/formats/output_file.h"
#include "app/words/language.h"

#include <QFileInfo>

namespace lab::cli {
namespace {

/// What students typed must not steer the teacher's terminal.
QString printable(QString text) {
    static const QRegularExpression control("[^\\P{Cc}\\n]");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

QString classTable(Marking& marking) {
    QString text = marking.title() + u'\n';
    QString heads;
    for (int task = 1; task <= std::ssize(marking.tasks()); ++task) {
        text += QStringLiteral("  %1  %2\n").arg(task).arg(marking.tasks()[task - 1].title.plain());
        heads += QString::number(task).rightJustified(5);
    }
    // The names come last, as their widths on a terminal vary.
    text += u'\n' + heads + "  " + Commands::tr("Total  Name") + u'\n';
    for (const Marking::Student& student : marking.students()) {
        for (const Marking::TaskMark& each : student.marks)
            text += (each.attempts == 0 ? QStringLiteral("-") : QString::number(each.mark)).rightJustified(5);
        text += QString::number(student.total()).rightJustified(7) + "  " + student.name + u'\n';
    }
    const auto wrong = marking.wrongAnswers(5);
    if (!wrong.empty())
        text += u'\n' + Commands::tr("The most common wrong answers") + u'\n';
    for (const Marking::WrongAnswer& each : wrong)
        text += "  " +
                Commands::tr("%1 of %2 chose “%3”")
                    .arg(QString::number(each.students), QString::number(each.of), each.answer) +
                "\n    " + each.task + ": " + each.question + u'\n';
    return text;
}

} // namespace

ExitCode Commands::grade(const QStringList& words) {
    const Arguments arguments(words, tr("Marks the files that a class has handed in, by replaying each fix."),
                              {{{"o", "output"}, tr("Write the marks to this CSV file."), "FILE"},
                               {"lang", tr("en or ko."), "LANG"}},
                              Arguments::Takes::Folder);
    language::set(arguments.choice("lang", language::all()));
    for (const QString& path : arguments.files())
        if (!QFileInfo::exists(path))
            arguments.refuse(tr("there is no folder or file '%1'").arg(path));
    const QString output = arguments.value("output");
    if (arguments.has("output"))
        arguments.requireWritten(output, OutputFile::check(output, OutputFile::Kind::Csv));
    try {
        Marking marking(ClassFolder::read(arguments.files()));
        for (ProgressLine progress(tr("Marking")); !marking.done(); marking.markNext())
            progress.show(marking.progress());
        print(printable(classTable(marking)));
        for (const QString& remark : marking.remarks())
            printError(printable(remark) + u'\n');
        if (arguments.has("output"))
            arguments.requireWritten(output, OutputFile::save(output, OutputFile::Kind::Csv, marking.csv()));
        return marking.remarks().empty() ? Success : CheckFailed;
    } catch (const Diagnostic& error) {
        arguments.refuse(printable(error.cause));
    }
}

} // namespace lab::cli
