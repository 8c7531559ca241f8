#include "app/features/console/console.h"

#include "app/features/console/tools.h"
#include "app/kit/app_events.h"
#include "app/words/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {
namespace {

/// A tutorial may put a prompt, a path or `docker exec` before the tool. Returns its place, or -1.
qsizetype findTool(const QStringList& words) {
    const auto found = std::ranges::find_if(words, toolNamed);
    return found == words.end() ? -1 : found - words.begin();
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
    } catch (const ToolStop& refusal) {
        print(command, {refusal.text, true});
    }
}

ToolReply Console::execute(const QStringList& words) {
    const qsizetype tool = findTool(words);
    if (tool < 0)
        return {
            tr("This console has kafka-consumer-groups, kafka-topics, kafka-configs and clear. Add --help "
               "to a tool for its options."),
            words.first() != "help"};
    ToolReply reply = toolNamed(words[tool])->run(words.mid(tool + 1), world());
    if (const Verdict problem = session().act(reply.actions))
        return {.failed = true,
                .notes = {
                    tr("The lab cannot do this: %1. Nothing has changed.").arg(Wording::problem(*problem))}};
    return reply;
}

void Console::print(const QString& command, const ToolReply& reply) {
    constexpr std::size_t mostEntries = 50;
    static const QRegularExpression blankEnds("^\\n+|\\s+$");
    if (m_printed.size() == mostEntries)
        m_printed.erase(m_printed.begin());
    m_printed.push_back({.id = reply.failed ? Failed
                               : reply.wide ? Table
                                            : Plain,
                         .name = command,
                         .detail = session().clock(),
                         .value = withTabsExpanded(reply.text).remove(blankEnds),
                         .cells = reply.notes});
    m_entries.assign<RowView>(m_printed);
    emit printed();
}

QString Console::recall(int by) {
    m_recalled = std::clamp<qsizetype>(m_recalled + by, 0, m_history.size());
    return m_history.value(m_recalled);
}

QStringList Console::candidates(const QStringList& before) const {
    const qsizetype tool = findTool(before);
    QStringList names;
    if (tool < 0) {
        for (const Tool& each : tools())
            names << each.name;
        return names << "clear";
    }
    if (before.last() == "--group")
        for (const GroupSetup& group : world().setup().groups())
            names << qs(group.name);
    else if (before.last() == "--topic")
        for (const TopicSpec& topic : world().setup().topics())
            names << qs(topic.name);
    else
        names = before.last() == "--bootstrap-server" ? QStringList{"broker1:9092"}
                                                      : toolNamed(before[tool])->flags();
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
