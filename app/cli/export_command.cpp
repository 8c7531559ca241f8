#include "app/cli/commands.h"

#include "app/cli/progress_line.h"
#include "app/features/course/handout.h"
#include "app/features/export/export_job.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/syllabus.h"
#include "app/services/pictures/metrics_table.h"
#include "app/words/language.h"
#include "app/words/wording.h"
#include "model/whatif/script.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lab::cli {
namespace {

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    explicit ExportCommand(const QStringList& words)
        : m_arguments(
              words,
              tr("Draws a scenario, films a stretch of it, or tabulates its figures. Of a lesson, given by "
                 "its "
                 "id or its file, it prints a PDF handout."),
              {{{"o", "output"},
                tr("The file to write: .png, .svg, .pdf, .gif, .csv, or .mmd for Mermaid."),
                "OUT"},
               {"at", tr("At this time instead of the scenario's duration."), "T"},
               {"from", tr("Where a diagram, a chart, a table or a GIF begins; by default at 0."), "T"},
               {"view",
                tr("window, stage, rebalance, sequence, ownership, lag, partition-lag, backlog, "
                   "throughput or delay."),
                "V"},
               {"stage", tr("What the stage gives its room to: overview, records or protocol."), "S"},
               {"group", tr("The group in focus; by default the first."), "G"},
               {"members", tr("In the sequence, only these consumers, with commas between."), "NAMES"},
               {"messages", tr("In the sequence, only these types, with commas between."), "TYPES"},
               {"unfold", tr("In the sequence, show routine heartbeats and commits too.")},
               {"no-answers", tr("Of a handout, only the worksheet, without its answer key.")},
               {"answers-only", tr("Of a handout, only the answer key.")},
               {"size", tr("In pixels; by default 1600x900, and 1024x576 for a GIF."), "WxH"},
               {"theme", tr("light or dark."), "THEME"},
               {"lang", tr("en or ko."), "LANG"}}) {}

    void write() const {
        language::set(m_arguments.choice("lang", language::all()));
        if (writeHandout())
            return;
        for (const char* option : {"no-answers", "answers-only"})
            if (m_arguments.has(option))
                m_arguments.refuse(tr("--%1 applies only to a lesson's handout").arg(option));
        const Shot::Format wanted = format();
        ExportFile::check(m_arguments.value("output"), {m_arguments.file()});
        Shot shot{.view = view(wanted),
                  .from = m_arguments.time("from", 0s),
                  .size = size(wanted),
                  .dark = m_arguments.choice("theme", {"light", "dark"}) == "dark",
                  .unfold = m_arguments.has("unfold")};
        shot.stage = m_arguments.choice("stage", Shot::stages());
        Scenario scenario = m_arguments.scenario();
        if (scenario.title.empty())
            scenario.title = QFileInfo(m_arguments.file()).fileName().toStdString();
        shot.at = Moment::endOf(m_arguments.time("at", scenario.duration));
        if (shot.from > shot.at.time)
            m_arguments.refuse(tr("--from lies after --at"));

        ExportJob::check(wanted, shot);
        // The timeline may add the group and the members that the options name.
        shot.filter = filter(setupAt(scenario, shot.at.time));

        // A table needs none of what draws.
        if (wanted == Shot::Format::Csv)
            return finish(MetricsTable(scenario, shot));
        Exporter exporter;
        exporter.load(std::move(scenario));
        finish(ExportJob(exporter, wanted, shot));
    }

    [[nodiscard]] const Arguments& arguments() const { return m_arguments; }

private:
    void finish(ExportWork&& work) const {
        ProgressLine line(tr("Exporting"));
        std::optional<QByteArray> content;
        while (!(content = work.proceed()))
            line.show(work.progress());
        ExportFile::save(m_arguments.value("output"), *content);
    }

    /// Returns false if the argument names no lesson.
    [[nodiscard]] bool writeHandout() const {
        QString file = m_arguments.file();
        if (!QFileInfo::exists(file)) {
            const auto found = std::ranges::find(syllabus::lessons(), file, &Lesson::id);
            file = found == syllabus::lessons().end() ? file : found->file;
        }
        if (QFileInfo(file).isDir() || !syllabus::isLesson(file))
            return false;
        const LessonReading reading = readLessonFile(file);
        if (!reading.lesson)
            throw Exit{BadInput, Faults::text(reading.errors, file)};
        if (m_arguments.has("no-answers") && m_arguments.has("answers-only"))
            m_arguments.refuse(tr("give --no-answers or --answers-only, not both"));
        if (format() != Shot::Format::Pdf)
            m_arguments.refuse(tr("a lesson is exported as a handout, so the name must end in .pdf"));
        for (const char* option : {"at", "from", "view", "stage", "group", "members", "messages", "unfold",
                                   "size", "theme", "seed"})
            if (m_arguments.has(option))
                m_arguments.refuse(tr("--%1 does not apply to a handout").arg(option));
        ExportFile::check(m_arguments.value("output"), {file});
        if (const QString problem = Handout::save(*reading.lesson, m_arguments.value("output"),
                                                  m_arguments.has("no-answers") ? Handout::Parts::Worksheet
                                                  : m_arguments.has("answers-only") ? Handout::Parts::Key
                                                                                    : Handout::Parts::All);
            !problem.isEmpty())
            m_arguments.refuse(problem);
        return true;
    }

    [[nodiscard]] Shot::Format format() const { return ExportFile::formatOf(m_arguments.required("output")); }

    [[nodiscard]] Shot::View view(Shot::Format format) const {
        QStringList choices;
        for (const Shot::View each : valuesOf<Shot::View>())
            if (Shot::suits(format, each))
                choices << qs(name(each));
        const Shot::View view =
            valueNamed<Shot::View>(m_arguments.choice("view", choices).toStdString()).value();
        for (const char* option : {"members", "messages", "unfold"})
            if (m_arguments.has(option) && view != Shot::View::Sequence)
                m_arguments.refuse(tr("--%1 needs --view sequence").arg(option));
        if (m_arguments.has("stage") && view != Shot::View::Stage)
            m_arguments.refuse(tr("--stage needs --view stage"));
        return view;
    }

    [[nodiscard]] QSize size(Shot::Format format) const {
        if (!m_arguments.has("size"))
            return Shot::usualSize(format);
        const auto given = QRegularExpression("^(\\d{1,5})[xX×](\\d{1,5})$").match(m_arguments.value("size"));
        const QSize size(given.captured(1).toInt(), given.captured(2).toInt());
        const auto spelled = [](QSize each) {
            return QStringLiteral("%1x%2").arg(each.width()).arg(each.height());
        };
        if (size.boundedTo(Shot::largestSize(format)).expandedTo(Shot::smallestSize()) != size)
            m_arguments.refuse(tr("--size must be WxH, from %1 to %2, not '%3'")
                                   .arg(spelled(Shot::smallestSize()), spelled(Shot::largestSize(format)),
                                        m_arguments.value("size")));
        return size;
    }

    [[nodiscard]] SequenceFilter filter(const Setup& setup) const {
        SequenceFilter filter{GroupId{0}};
        if (m_arguments.has("group")) {
            const std::string name = m_arguments.value("group").toStdString();
            filter.group = setup.groupId(name);
            if (!filter.group.valid())
                m_arguments.refuse(Wording::problem({Problem::Kind::UnknownGroup, "--group", name}));
        }
        if (m_arguments.has("members") && !setup.groups().empty()) {
            const GroupSetup& group = setup.groups()[filter.group];
            std::set<ConsumerId> wanted;
            for (const QString& name : m_arguments.value("members").split(u',')) {
                const ConsumerId id = setup.consumerId(name.trimmed().toStdString());
                if (std::ranges::count(group.consumers, id) == 0)
                    m_arguments.refuse(tr("%1 has no consumer '%2' by then").arg(qs(group.name), name));
                wanted.insert(id);
            }
            std::ranges::set_difference(group.consumers, wanted,
                                        std::inserter(filter.hiddenMembers, filter.hiddenMembers.end()));
        }
        if (m_arguments.has("messages")) {
            const std::vector<Api> all = valuesOf<Api>();
            filter.hiddenApis = {all.begin(), all.end()};
            QStringList known;
            for (const Api api : all)
                known << qs(name(api));
            for (const QString& type : m_arguments.value("messages").split(u',')) {
                if (!known.contains(type.trimmed()))
                    m_arguments.refuse(
                        Wording::problem({Problem::Kind::NotAChoice, "--messages", type.toStdString(),
                                          known.join(", ").toStdString()}));
                std::erase_if(filter.hiddenApis, [&](Api api) { return qs(name(api)) == type.trimmed(); });
            }
        }
        return filter;
    }

    Arguments m_arguments;
};

} // namespace

ExitCode Commands::exportView(const QStringList& words) {
    const ExportCommand command(words);
    try {
        command.write();
    } catch (const ExportError& error) {
        command.arguments().refuse(error.cause);
    }
    return Success;
}

} // namespace lab::cli
