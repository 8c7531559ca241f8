#include "app/formats/import/dumps.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

constexpr std::size_t mostOpenDumps = 64;
/// Another thread may log a few lines into the middle of a dump.
constexpr int mostStrayLines = 3;

/// Of a line's prefix, only the time changes within one process.
QString timeless(QString text) {
    static const QRegularExpression time(R"(\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d([.,]\d+)?)");
    text = text.remove(time).simplified();
    // So that pod-1 is not the beginning of pod-10.
    return !text.isEmpty() && text.back().isLetterOrNumber() ? text + u' ' : text;
}

} // namespace

bool Dumps::isExcerpt(const Source& source) {
    return source.has(R"(^\t[a-z.]+ = |^\s*[a-z.]+ = (null|\[(hidden|class .*)?\])\s*$)");
}

std::vector<Document> Dumps::takeFrom(Source& source, std::vector<Unread>& unread) {
    if (!source.has("Config values:"))
        return {};
    Dumps dumps(source, unread);
    for (qsizetype at = 0; at < source.lines.size(); ++at)
        dumps.readLine(at);
    return std::move(dumps.m_documents);
}

void Dumps::readLine(qsizetype at) {
    static const QRegularExpression heading(R"(\b(\w+)Config values:)");
    // Log shippers put a whole dump on one line, with its line ends escaped or turned into spaces.
    static const QRegularExpression escapedBreak(R"(\\+[nrt]|#01[125])");
    const QString line = QString(m_source.lines.at(at)).replace(escapedBreak, "\t").replace("\\u003d", "=");
    m_timeless << timeless(line);
    Dump* begun = nullptr;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : heading.globalMatch(line)) {
        const QString before = line.mid(from, match.capturedStart() - from);
        if (begun)
            readPairs(before, at, begun);
        if (m_recent.size() == mostOpenDumps)
            m_recent.pop_front();
        begun = &m_recent.emplace_back(Dump{match.captured(1), timeless(before), at, m_documents.size()});
        if (begun->client == "Consumer")
            m_documents.emplace_back();
        else
            leave(begun->client, at);
        m_source.lines[at].clear();
        from = match.capturedEnd();
    }
    if (!m_recent.empty())
        readPairs(line.mid(from), at, begun);
}

void Dumps::leave(const QString& client, qsizetype at) {
    const Place place = m_source.place(at);
    if (client == "ShareConsumer")
        m_unread.push_back({InputKind::OtherConfig, place,
                            tr("this is a share consumer's config. The import reads a share group only from "
                               "the output of kafka-share-groups --describe")});
    else
        m_unread.push_back({InputKind::Log, place,
                            tr("these are the %1Config values, which are not a consumer's. Paste the part of "
                               "the log with “ConsumerConfig values:”")
                                .arg(client.left(40)),
                            client == "Streams"});
}

void Dumps::readPairs(const QString& text, qsizetype at, Dump* dump) {
    static const QRegularExpression pair(
        R"((?<!\S)([a-z]++(?:\.[a-z0-9]++)++) =(?!\S) ?(.*?)(?=\s+[a-z][a-z0-9.]* =(?!\S)|[\t"]|$))");
    for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
        dump = dump ? dump : continuedBy(timeless(text.left(match.capturedStart())), at);
        if (!dump)
            return;
        add(*dump, {match.captured(1), match.captured(2), m_source.place(at)});
        m_source.lines[at].clear();
    }
}

Dumps::Dump* Dumps::continuedBy(QString prefix, qsizetype at) {
    auto dump = std::find_if(m_recent.rbegin(), m_recent.rend(),
                             [&](const Dump& each) { return each.prefix.startsWith(prefix); });
    // The prefix may change in a way that is not known here. If it is another process's, add() finds out.
    if (dump == m_recent.rend()) {
        dump = m_recent.rbegin();
        prefix.clear();
    }
    const auto isStray = [&](const QString& line) { return !line.isEmpty() && line.startsWith(prefix); };
    dump->ended = dump->ended || std::count_if(m_timeless.cbegin() + dump->lastLine + 1,
                                               m_timeless.cbegin() + at, isStray) > mostStrayLines;
    dump->lastLine = at;
    return dump->ended ? nullptr : &*dump;
}

void Dumps::add(Dump& dump, const Entry& entry) {
    bool mixed = false;
    if (dump.client == "Consumer") {
        m_documents[dump.document].push_back(entry);
        // The members of one group differ in their own ids, which does no harm.
        if (entry.key == "group.id" || (!entry.key.endsWith(".id") && findConsumerSetting(entry.key))) {
            mixed = dump.values.value(entry.key, entry.value.trimmed()) != entry.value.trimmed();
            dump.values[entry.key] = entry.value.trimmed();
        }
    } else if (dump.client == "Producer" || dump.client == "AdminClient") {
        static const QStringList ofConsumers{"group.id", "max.poll.records", "session.timeout.ms"};
        mixed = ofConsumers.contains(entry.key);
    }
    if (mixed)
        refuse(entry.place,
               tr("the lines of several dumps are mixed, and nothing tells whose %1 this is; paste "
                  "the log of one process")
                   .arg(entry.key));
}

} // namespace lab::paste
