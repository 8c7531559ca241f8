#include "app/formats/log/line_reader.h"

#include "app/words/secrets.h"

#include <QStringTokenizer>

namespace lab::logs {
namespace {

using incident::Fact;

constexpr qsizetype longestQuote = 240;
/// A stack trace, or a logger of two lines, has the time on one of so many lines before.
constexpr int linesBack = 3;
constexpr std::ptrdiff_t factsBack = 50;

std::vector<NamedPartition> partitionsIn(const QString& text) {
    // As Java, Sarama, librdkafka, kafka-python and kafkajs write them.
    static const QRegularExpression some(
        R"re((?|([\w.-]+)(?:[-/]| \[)(\d+)(?![\w.-])|topic=u?'([^']*)', partition=(\d+)|"([^"]+)": ?\[([\d, ]+)))re");
    std::vector<NamedPartition> partitions;
    for (const QRegularExpressionMatch& match : some.globalMatch(text))
        for (const QStringView number : qTokenize(match.capturedView(2), u','))
            partitions.push_back({match.captured(1).left(255).toStdString(), number.toInt()});
    return partitions;
}

void takeCaptures(const QRegularExpressionMatch& match, Fact& fact) {
    for (const auto& [name, field] : {std::pair(u"group", &Fact::group),
                                      {u"member", &Fact::memberId},
                                      {u"instance", &Fact::instanceId},
                                      {u"detail", &Fact::detail},
                                      {u"value", &Fact::value}})
        if (const QStringView text = match.capturedView(name); !text.isEmpty() && (fact.*field).empty())
            fact.*field = text.left(255).toString().toStdString();
    if (const QStringView number = match.capturedView(u"number"); !number.isEmpty())
        fact.number = number.toInt();
    if (const QString partitions = match.captured(u"partitions"); !partitions.isEmpty())
        fact.partitions = partitionsIn(partitions);
    if (match.capturedLength() > 0)
        fact.quote +=
            (fact.quote.empty() ? "" : " … ") + match.captured().trimmed().left(longestQuote).toStdString();
}

} // namespace

void LineReader::read(QStringView text) {
    const PhraseBook& book = PhraseBook::instance();
    for (qsizetype from = 0; from < text.size();) {
        const qsizetype found = text.indexOf(u'\n', from);
        const qsizetype end = found < 0 ? text.size() : found;
        ++m_line;
        book.candidates(text.sliced(from, end - from), m_candidates);
        if (!m_candidates.empty())
            readLine(text.sliced(from, end - from), text.first(from));
        from = end + 1;
    }
}

void LineReader::readLine(QStringView raw, QStringView before) {
    const QString line = unescaped(raw.trimmed());
    std::optional<Fact> context;
    for (const PhraseBook::Entry* entry : m_candidates) {
        const Phrase& phrase = entry->phrase;
        // A broker quotes its clients.
        if (context && context->byBroker() && phrase.program != Fact::Program::Broker)
            return;
        const auto match = entry->pattern.match(line);
        if (!match.hasMatch())
            continue;
        if (!context)
            context = contextOf(line, match.capturedStart(), before);
        if (!context)
            return;
        if (context->program == Fact::Program::Unknown)
            context->program = phrase.program;
        Fact fact = *context;
        takeCaptures(match, fact);
        // A reason does not name the group, while a later part of its line does.
        if (context->group.empty() && !fact.group.empty()) {
            context->group = fact.group;
            for (auto same = m_facts.rbegin();
                 same != m_facts.rend() && same->line == m_line && same->file == m_file; ++same)
                same->group = fact.group;
        }
        if (!phrase.each) {
            add(std::move(fact), phrase);
            continue;
        }
        for (const QRegularExpressionMatch& item : entry->each.globalMatch(line, match.capturedEnd())) {
            Fact one = fact;
            takeCaptures(item, one);
            add(std::move(one), phrase);
        }
    }
}

std::optional<Fact> LineReader::contextOf(const QString& line, qsizetype message, QStringView before) {
    // Each way captures the instance, the client and the group. No consumer's has a fourth.
    static const QRegularExpression about(
        R"re((?|\[Consumer (?:instanceId=([^,]+), )?clientId=([^,]*), groupId=([^\]]*)\]|)re"
        R"re(\[Group(?:Id[ =]| )()()([^\]]+)\]|"groupId": ?"()()([^"]+)|Group "+()()([^"]+)"|)re"
        R"re((?<![\w.-])()([\w.-]++#consumer-\d+)(?:.*?[Gg]roup "+([^"]+))?|\[()()()(Worker|Producer|ShareConsumer) ))re");
    const auto match = about.match(line);
    if (match.hasCaptured(4))
        return std::nullopt;
    Stamp stamp = stampOf(line, message);
    for (int back = 0; back < linesBack && stamp.clock == Fact::Clock::None && !before.isEmpty(); ++back) {
        const qsizetype start = before.chopped(1).lastIndexOf(u'\n') + 1;
        stamp = stampOf(before.sliced(start).left(200).toString(), 200);
        before.truncate(start);
    }
    if (stamp.clock == Fact::Clock::Absolute && !m_zone)
        m_zone = stamp.zone;
    const QString writer = writerOf(line);
    const auto part = [&](int index) { return match.captured(index).left(255).toStdString(); };
    return Fact{.file = m_file,
                .line = m_line,
                .clock = stamp.clock,
                .at = stamp.at,
                .source = writer.isEmpty() ? m_name : writer.toStdString(),
                .client = part(2),
                .group = part(3) == "null" ? "" : part(3),
                .instanceId = part(1)};
}

Fact* LineReader::lastLike(const Fact& fact) {
    const auto end = m_facts.rbegin() + std::min(factsBack, std::ssize(m_facts));
    const auto last = std::find_if(m_facts.rbegin(), end, [&](const Fact& each) {
        return each.file == fact.file && each.source == fact.source && each.client == fact.client;
    });
    return last == end ? nullptr : &*last;
}

void LineReader::add(Fact fact, const Phrase& phrase) {
    fact.what = phrase.what;
    fact.kip848 = phrase.form == Phrase::Form::Kip848;
    fact.quote = secrets::cutOff(QString::fromStdString(fact.quote)).toStdString();
    if (phrase.key)
        fact.detail = phrase.key;
    // The Java client counts its coordinators down from the largest number.
    if (const auto id = text::wholeNumber(fact.detail);
        fact.is({Fact::What::CoordinatorFound, Fact::What::CoordinatorLost}) && id > (1 << 30))
        fact.detail = std::to_string(std::numeric_limits<std::int32_t>::max() - *id);
    Fact* last =
        phrase.form == Phrase::Form::More || fact.what == Fact::What::Setting ? lastLike(fact) : nullptr;
    if (phrase.form == Phrase::Form::More) {
        if (last && last->what == fact.what && last->partitions.size() < 10'000)
            last->partitions.insert(last->partitions.end(), fact.partitions.begin(), fact.partitions.end());
        return;
    }
    // A consumer lists its settings by the alphabet, so one of them comes before its group.id.
    if (last && last->detail == "auto.offset.reset" && last->group.empty())
        last->group = fact.group;
    else if (last && last->what == Fact::What::Setting && fact.group.empty() &&
             fact.detail != "auto.offset.reset")
        fact.group = last->group;
    m_facts.push_back(std::move(fact));
}

} // namespace lab::logs
