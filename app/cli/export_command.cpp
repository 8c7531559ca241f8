#include "app/cli/export_command.h"

#include "app/formats/wording.h"
#include "app/sequence/mermaid.h"
#include "app/sequence/sequence_diagram.h"
#include "app/session/seconds.h"
#include "app/window/window_host.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace lab::cli {
namespace {

/// In the order of TimeChart::Kind.
QStringList chartViews() {
    return {"lag", "partition-lag", "backlog", "throughput"};
}

constexpr std::size_t mostUnfoldedRows = 100'000;

} // namespace

ExportCommand::ExportCommand(const QStringList& words)
    : m_arguments(
          words, tr("Draws a scenario as it stands at one moment."),
          {{{"o", "output"}, tr("The file to write: a .png, or a .mmd for Mermaid."), "OUT"},
           {"at", tr("At this time instead of the scenario's duration."), "T"},
           {"from", tr("Where a diagram or a chart begins; by default at 0."), "T"},
           {"view", tr("window, stage, sequence, ownership, lag, partition-lag, backlog or throughput."),
            "V"},
           {"group", tr("The group in focus; by default the first."), "G"},
           {"members", tr("In the sequence, only these consumers, with commas between."), "NAMES"},
           {"messages", tr("In the sequence, only these types, with commas between."), "TYPES"},
           {"unfold", tr("In the sequence, show routine heartbeats and commits too.")},
           {"size", tr("In pixels; by default 1600x900."), "WxH"},
           {"theme", tr("light or dark."), "THEME"},
           {"lang", tr("en."), "LANG"}}) {}

ExitCode ExportCommand::run(const QStringList& words) {
    ExportCommand command(words);
    const Arguments& arguments = command.m_arguments;
    const QString output = arguments.required("output");
    const QString format = QFileInfo(output).suffix().toLower();
    if (format != "png" && format != "mmd")
        arguments.refuse(tr("cannot write '%1': this version exports .mmd and .png only").arg(output));
    command.m_view = arguments.choice(
        "view", format == "mmd" ? QStringList{"sequence"}
                                : QStringList{"window", "stage", "sequence", "ownership"} + chartViews());
    for (const char* option : {"members", "messages", "unfold"})
        if (arguments.has(option) && command.m_view != "sequence")
            arguments.refuse(tr("--%1 needs --view sequence").arg(option));
    std::ignore = arguments.choice("theme", {"light", "dark"});
    std::ignore = arguments.choice("lang", {"en"});
    std::ignore = command.size();
    command.load();

    QBuffer content;
    if (format == "mmd")
        content.setData(command.mermaid().toUtf8());
    else if (!command.picture().save(&content, "png"))
        throw std::runtime_error("the picture could not be encoded");
    QSaveFile file(output);
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data()) < 0 || !file.commit())
        arguments.refuse(tr("cannot write '%1': %2").arg(output, file.errorString()));
    return Success;
}

QSize ExportCommand::size() const {
    const auto given = QRegularExpression("^(\\d{1,5})[xX×](\\d{1,5})$")
                           .match(m_arguments.has("size") ? m_arguments.value("size") : "1600x900");
    const QSize size(given.captured(1).toInt(), given.captured(2).toInt());
    if (size.boundedTo({8192, 8192}).expandedTo({320, 180}) != size)
        m_arguments.refuse(
            tr("--size must be WxH, from 320x180 to 8192x8192, not '%1'").arg(m_arguments.value("size")));
    return size;
}

void ExportCommand::load() {
    Scenario scenario = m_arguments.scenario();
    const Time at = m_arguments.time("at", scenario.duration);
    m_from = m_arguments.time("from", 0s);
    if (m_from > at)
        m_arguments.refuse(tr("--from lies after --at"));
    if (scenario.title.empty())
        scenario.title = QFileInfo(m_arguments.file()).fileName().toStdString();
    m_session.load(std::move(scenario));
    m_session.history().seek(Moment::endOf(at));
    m_session.tellLatest(Weight::Detail);
    if (m_arguments.has("group")) {
        const std::string name = m_arguments.value("group").toStdString();
        const GroupId group = m_session.world().setup().groupId(name);
        if (!group.valid())
            m_arguments.refuse(Wording::problem({Problem::Kind::UnknownGroup, "--group", name}));
        m_session.setFocusedGroup(group.index);
    }
    if (m_view == "sequence" && !m_session.focus().valid())
        m_arguments.refuse(tr("there is no group to draw"));
}

SequenceFilter ExportCommand::filter() const {
    SequenceFilter filter{m_session.focus()};
    const Setup& setup = m_session.world().setup();
    if (m_arguments.has("members")) {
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
        const std::set<Api> all = Sequence::allApis();
        filter.hiddenApis = all;
        QStringList known;
        for (const Api api : all)
            known << qs(name(api));
        for (const QString& type : m_arguments.value("messages").split(u',')) {
            if (!known.contains(type.trimmed()))
                m_arguments.refuse(Wording::problem({Problem::Kind::NotAChoice, "--messages",
                                                     type.toStdString(), known.join(", ").toStdString()}));
            std::erase_if(filter.hiddenApis, [&](Api api) { return qs(name(api)) == type.trimmed(); });
        }
    }
    return filter;
}

QString ExportCommand::mermaid() const {
    const History& history = m_session.history();
    Sequence sequence(filter());
    sequence.follow(history);
    const std::int64_t first = history.worldBefore(Moment::endOf(m_from - Time(1))).steps();
    while (m_arguments.has("unfold") && sequence.unfold(history, first, history.moment().steps + 1, first))
        if (sequence.rows().size() > mostUnfoldedRows)
            m_arguments.refuse(tr("--unfold gives over 100,000 rows; bring --from and --at closer"));
    return Mermaid::of(sequence, history, m_from);
}

QImage ExportCommand::picture() {
    const QSize wanted = size();
    // A picture too small for the layout is drawn larger, and scaled down.
    const QSize smallest = m_view == "window"     ? QSize(1024, 600)
                           : m_view == "stage"    ? QSize(1024, 400)
                           : m_view == "sequence" ? QSize(480, 180)
                                                  : wanted;
    const QSize drawn = wanted.expandedTo(wanted.scaled(smallest, Qt::KeepAspectRatioByExpanding));
    WindowHost host(m_lab, "ExportWindow",
                    {{"width", drawn.width()},
                     {"height", drawn.height()},
                     {"view", m_view},
                     {"chartKind", static_cast<int>(chartViews().indexOf(m_view))},
                     {"dark", m_arguments.value("theme") == "dark"},
                     {"from", toSeconds(m_from)},
                     {"to", toSeconds(m_session.world().now())}});
    host.window().show();
    // The first frame settles the layouts, which the second then shows.
    std::ignore = host.window().grabWindow();
    if (auto* diagram = host.window().property("diagram").value<SequenceDiagram*>()) {
        diagram->setFilter(filter());
        diagram->startAt(m_from);
        diagram->setProperty("unfolded", m_arguments.has("unfold"));
        // Large type only where it costs no row.
        diagram->setProperty("roomy", drawn.width() >= 900);
        if (diagram->cut() > 0)
            diagram->setProperty("roomy", false);
    }
    QCoreApplication::processEvents();
    return host.window().grabWindow().scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace lab::cli
