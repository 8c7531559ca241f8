#include "app/formats/import/prose.h"

#include <QRegularExpression>

#include <set>

namespace lab::paste {
namespace {

constexpr qsizetype wordsOfAnArticle = 40;

qsizetype plainWords(const QString& text) {
    static const QRegularExpression word(
        R"((?<!\S)[("\x{201c}*]*\p{L}[\p{L}'\x{2019}]*+["\x{201d})*.,:;!?]*(?!\S))");
    return text.count(word);
}

bool isSentence(const QString& line) {
    static const QRegularExpression pair(R"(^\s*"?([\w.\[\]%-]+)\x22?\s*([=:])(.*?)( #.*)?$)");
    static const QRegularExpression notProse(R"([{;(]\s*$|^\s*(//|/\*|@\w+\()|\w\(\S+ ?[=,]|LoginModule)");
    static const QRegularExpression token(R"((?<!\S)\S)");
    static const QRegularExpression label(R"(^\p{Lu}\p{Ll}*$)");
    static const QRegularExpression list(R"(,\s+)");
    static const QRegularExpression fullStop("[.!?:]$");
    if (line.contains(notProse))
        return false;
    if (const auto match = pair.match(line); match.hasMatch()) {
        // As in a glossary, or in "max.poll.records=1 is too low".
        const bool mayRunOn = isConsumerSetting(match.captured(1)) ||
                              (match.captured(2) == ":" && match.captured(1).contains(label));
        const QString value = match.captured(3);
        return mayRunOn && plainWords(value) >= 3 && QString(value).remove(list).trimmed().contains(u' ');
    }
    // A space may stand for the equals sign, but then one value follows it.
    if (const QString text = line.simplified().remove(list); isConsumerSetting(text.section(u' ', 0, 0)))
        return text.count(u' ') > 1 || text.contains(fullStop);
    const qsizetype words = plainWords(line);
    return words >= 3 && words * 2 >= line.count(token);
}

} // namespace

Prose::Prose(Source& source) {
    static const QRegularExpression unfinished(
        R"(\b(to|with|as|set|setting|use|using|like|of|or|and|than)\s*$)");
    static const QRegularExpression goesOn(R"(^\s*(and|or|but|which|so|then|is|was|will|would|to)\s)");
    static const QRegularExpression twoWords(R"(^\s*(group|client)\.\S+\s+[^\s=:])");
    const bool yaml = isYaml(source);
    const std::vector<qsizetype> statements = statementsIn(source);
    std::set<qsizetype> sentences;
    for (const qsizetype at : statements)
        // YAML has sentences of its own, below their keys.
        if (const QString line = source.lines.at(at).left(longestLine);
            !(yaml && line.front().isSpace()) && isSentence(line))
            sentences.insert(at);
    if (sentences.empty())
        return;
    m_first = source.place(*sentences.begin());
    const QStringList lines = source.lines;
    for (const qsizetype at : statements) {
        const QStringList named = settingsNamedIn(lines.at(at));
        const bool fromBefore = sentences.contains(at - 1) && lines.at(at - 1).contains(unfinished);
        const bool intoNext = sentences.contains(at + 1) && lines.at(at + 1).contains(goesOn);
        const bool within = (fromBefore && !namesASetting(lines.value(at + 1))) ||
                            (intoNext && sentences.contains(at - 1)) || lines.at(at).contains(twoWords);
        if (!sentences.contains(at) && (named.empty() || !within)) {
            m_leavesSettings = m_leavesSettings || !named.empty();
            continue;
        }
        m_words += plainWords(lines.at(at).left(longestLine));
        if (!named.empty())
            m_notes.ignore(tr("a sentence about %1, which is not read as a setting").arg(named.join(", ")),
                           source.place(at));
        source.lines[at].clear();
    }
}

std::optional<Unread> Prose::article() const {
    if (m_words < wordsOfAnArticle && (m_notes.empty() || m_leavesSettings))
        return std::nullopt;
    return Unread{InputKind::Prose, m_notes.empty() ? m_first : m_notes.front().place,
                  tr("this is prose, such as an article or a message, and the settings in it may be mere "
                     "examples. Paste your consumer's config by itself, without the text around it"),
                  m_leavesSettings || !m_notes.empty()};
}

} // namespace lab::paste
