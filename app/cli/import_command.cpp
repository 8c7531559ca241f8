#include "app/cli/commands.h"

#include "app/cli/progress_line.h"
#include "app/cluster/cluster.h"
#include "app/formats/import/draft.h"
#include "app/formats/import/samples.h"
#include "app/formats/output_file.h"
#include "app/formats/scenario_writer.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <QFile>
#include <QThread>

#include <cstdio>

namespace lab::cli {
namespace {

paste::Input input(const QString& path) {
    if (QFile file; path == "-" && file.open(stdin, QIODevice::ReadOnly))
        return {path, file.read(largestFile + 1)};
    try {
        return {path, InputFile::read(path)};
    } catch (const Diagnostic& error) {
        throw Exit{BadInput, error.toString(path)};
    }
}

paste::Answers answers(const Arguments& arguments) {
    paste::Answers result;
    if (arguments.has("apart"))
        result.apart = arguments.time("apart", {});
    if (arguments.has("processing"))
        result.processing = arguments.time("processing", {});
    if (arguments.has("client"))
        result.library = arguments.choice("client", {"java", "librdkafka"}) == "java"
                             ? paste::Library::Java
                             : paste::Library::Librdkafka;
    for (const QString& each : arguments.values("with"))
        result.changes.push_back(whatif::changeOf(each.section(u'=', 0, 0).trimmed().toStdString(),
                                                  each.section(u'=', 1).trimmed().toStdString()));
    if (arguments.has("rate")) {
        const std::string given = arguments.value("rate").toStdString();
        result.rate = text::millionths(given);
        if (!result.rate)
            arguments.refuse(Wording::problem({Problem::Kind::NotANumber, "--rate", given}));
    }
    return result;
}

/// Asks twice, and sets `apart` to the time that really lay between.
paste::Group watch(const Arguments& arguments, std::optional<Time>& apart) {
    const QString id = arguments.required("group");
    const Time wanted = apart.value_or(10s);
    try {
        const auto live =
            cluster::Cluster::connect(arguments.value("bootstrap-server"), arguments.value("command-config"));
        QElapsedTimer clock;
        clock.start();
        const auto sample = [&] {
            auto task = live->sample(id.toStdString());
            while (task.step())
                QThread::msleep(cluster::betweenSteps.count());
            GroupSample taken = task.finish();
            taken.at = clock.elapsed() * 1ms;
            return taken;
        };
        const GroupSample first = sample();
        for (ProgressLine progress(Commands::tr("Measuring")); clock.elapsed() * 1ms < first.at + wanted;
             QThread::msleep(50))
            progress.show(std::chrono::duration<double>(clock.elapsed() * 1ms - first.at) / wanted);
        const GroupSample last = wanted > 0s ? sample() : first;
        paste::Group group = paste::groupFrom(id, first, last);
        apart = group.isMeasurable() ? std::optional(last.at - first.at) : std::nullopt;
        return group;
    } catch (const cluster::Trouble& trouble) {
        arguments.refuse(trouble.text);
    }
}

QString preview(const std::vector<paste::Note>& notes) {
    using NoteKind = paste::Note::Kind;
    QString result;
    for (const auto& [kind, heading] : {std::pair(NoteKind::Read, Commands::tr("Read")),
                                        std::pair(NoteKind::Assumed, Commands::tr("Assumed")),
                                        std::pair(NoteKind::Ignored, Commands::tr("Ignored"))}) {
        QString lines;
        for (const paste::Note& note : notes)
            if (note.kind == kind)
                lines += "  " + note.toString() + u'\n';
        if (!lines.isEmpty())
            result += heading + u'\n' + lines;
    }
    return result;
}

} // namespace

ExitCode Commands::importGroup(const QStringList& words) {
    const Arguments arguments(
        words,
        tr("Makes a scenario from the output of kafka-consumer-groups or rpk, and a consumer's config."),
        {{{"o", "output"}, tr("Write the scenario here instead of to standard output."), "SCENARIO"},
         {"json", tr("Print what was read as JSON.")},
         {"apart",
          tr("The time between two pastes of one group, or two looks at a live one, which gives the rates."),
          "T"},
         {"bootstrap-server", tr("Read a live group from this cluster."), "HOST:PORT"},
         {"group", tr("The live group to read."), "GROUP"},
         {"command-config", tr("The client's properties for TLS and SASL, as Kafka's tools take them."),
          "FILE"},
         {"rate", tr("Records a second into each topic."), "N"},
         {"client", tr("java or librdkafka, where the config does not tell."), "CLIENT"},
         {"with", tr("Change this afterwards, such as consumers=12. It may be given more than once."),
          "KEY=VALUE"},
         {"processing", tr("The time that one record takes."), "T"},
         {"profile", tr("The active Spring profiles."), "A,B"}},
        Arguments::Takes::Pastes);
    const bool live = arguments.has("bootstrap-server");
    if (!live && (arguments.has("group") || arguments.has("command-config")))
        std::ignore = arguments.required("bootstrap-server");
    if (!live && arguments.files().empty())
        arguments.refuse(tr("give at least one file; see --help"));
    std::vector<paste::Input> inputs;
    for (const QString& path : arguments.files())
        inputs.push_back(input(path));
    const QString output = arguments.value("output");
    arguments.requireWritten(output,
                             OutputFile::check(output, OutputFile::Kind::Scenario,
                                               arguments.files() + arguments.values("command-config")));
    paste::Answers given = answers(arguments);
    const auto watched = live ? std::optional(watch(arguments, given.apart)) : std::nullopt;
    const paste::Reading reading =
        paste::read(inputs, arguments.value("profile").split(u',', Qt::SkipEmptyParts), watched);
    const paste::Draft draft = paste::draft(reading, given);
    if (draft.error && draft.error->place.file.isEmpty())
        arguments.refuse(draft.error->text);
    if (draft.error)
        throw Exit{BadInput, draft.error->toString()};

    const QByteArray scenario = writeScenario(*draft.scenario);
    if (arguments.has("output"))
        arguments.requireWritten(output, OutputFile::save(output, OutputFile::Kind::Scenario, scenario));
    std::vector<paste::Note> notes = reading.notes;
    notes.insert(notes.end(), draft.notes.begin(), draft.notes.end());
    if (arguments.has("json")) {
        print(QJsonDocument(paste::toJson(reading, draft.notes)));
    } else if (arguments.has("output")) {
        print(preview(notes));
    } else {
        print(QString::fromUtf8(scenario));
        printError(preview(notes));
    }
    return Success;
}

} // namespace lab::cli
