#include "app/console/console.h"

#include "app/console/tool_call.h"
#include "app/formats/wording.h"
#include "app/session/app_events.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {
namespace {

constexpr auto groupsTool = "kafka-consumer-groups";
constexpr auto topicsTool = "kafka-topics";

/// A tutorial may put a prompt, a path or `docker exec` before the tool. Returns its place, or -1.
qsizetype findTool(const QStringList& words) {
    static const QRegularExpression tool(R"((.*[/\\])?kafka-(consumer-groups|topics)(\.sh|\.bat)?)");
    return words.indexOf(tool);
}

const QStringList& optionsOf(const QString& tool) {
    return tool.contains(groupsTool) ? groupsToolOptions() : topicsToolOptions();
}

QStringList flagsOf(const QString& tool) {
    QStringList flags;
    for (QString option : optionsOf(tool))
        if (!option.startsWith(u'!'))
            flags << "--" + option.remove(u'=').remove(u'?');
    return flags;
}

/// As a terminal would, since a text item has no tab stops that follow its font.
QString withTabsExpanded(const QString& text) {
    QString result;
    qsizetype lineStart = 0;
    for (const QChar letter : text) {
        result += letter == u'\t' ? QString(8 - (result.size() - lineStart) % 8, u' ') : QString(letter);
        lineStart = letter == u'\n' ? result.size() : lineStart;
    }
    return result;
}

} // namespace

void Console::run(const QString& text) {
    constexpr qsizetype longest = 10'000;
    if (text.trimmed().isEmpty())
        return;
    if (text.size() > longest)
        return print(text.left(60) + u'…', {tr("That is more than %1 characters.").arg(longest), true});
    m_history.removeAll(text);
    m_history << text;
    m_recalled = m_history.size();
    QString command = text.simplified();
    try {
        for (const QStringList& words : splitCommands(text)) {
            command = words.mid(words.first() == u'$' ? 1 : 0).join(u' ');
            if (command == "clear")
                m_printed.clear();
            AppEvents::guard([&] { print(command, command == "clear" ? ToolReply{} : execute(words)); });
        }
    } catch (const ToolReply& refusal) {
        print(command, refusal);
    }
}

ToolReply Console::execute(QStringList words) {
    const qsizetype tool = findTool(words);
    if (tool < 0)
        return {tr("This console has kafka-consumer-groups, kafka-topics and clear. Add --help to a tool for "
                   "its options."),
                words.first() != "help"};
    const ToolCall call(words.mid(tool + 1), optionsOf(words[tool]));
    if (call.has("help") || tool + 1 == words.size())
        return {flagsOf(words[tool]).join(u'\n')};
    ToolReply reply =
        words[tool].contains(groupsTool) ? runGroupsTool(call, world()) : runTopicsTool(call, world());
    if (const Verdict problem = reply.actions.empty() ? std::nullopt : session().act(reply.actions))
        return {tr("Error: %1.").arg(Wording::problem(*problem)), true};
    return reply;
}

void Console::print(const QString& command, const ToolReply& reply) {
    constexpr std::size_t mostEntries = 50;
    static const QRegularExpression blankEnds("^\\n+|\\s+$");
    if (m_printed.size() == mostEntries)
        m_printed.erase(m_printed.begin());
    m_printed.push_back({.id = reply.failed ? 1 : 0,
                         .name = command,
                         .detail = session().clock(),
                         .value = withTabsExpanded(reply.text).remove(blankEnds)});
    m_entries.assign<RowView>(m_printed);
    emit printed();
}

QString Console::recall(int by) {
    m_recalled = std::clamp<qsizetype>(m_recalled + by, 0, m_history.size());
    return m_history.value(m_recalled);
}

QStringList Console::candidates(const QStringList& before) const {
    const qsizetype tool = findTool(before);
    if (tool < 0)
        return {groupsTool, topicsTool, "clear"};
    QStringList names;
    if (before.last() == "--group")
        for (const GroupSetup& group : world().setup().groups())
            names << qs(group.name);
    else if (before.last() == "--topic")
        for (const TopicSpec& topic : world().setup().topics())
            names << qs(topic.name);
    else
        names = before.last() == "--bootstrap-server" ? QStringList{"broker1:9092"} : flagsOf(before[tool]);
    return names;
}

QString Console::complete(const QString& line) {
    const qsizetype start = line.lastIndexOf(u' ') + 1;
    const QString begun = line.mid(start);
    QStringList matches = candidates(line.left(start).split(u' ', Qt::SkipEmptyParts));
    matches.removeIf([&](const QString& each) { return !each.startsWith(begun); });
    if (matches.size() < 2)
        return matches.empty() ? line : line.left(start) + matches.first() + u' ';
    QString shared = matches.first();
    for (const QString& each : matches)
        while (!each.startsWith(shared))
            shared.chop(1);
    if (shared == begun)
        print(line, {matches.join("  ")});
    return line.left(start) + shared;
}

} // namespace lab
