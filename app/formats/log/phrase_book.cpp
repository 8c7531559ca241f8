#include "app/formats/log/phrase_book.h"

#include <cstring>

namespace lab::logs {
namespace {

constexpr qsizetype hashedLetters = 4;
/// Only every third place of a line is looked at, so an anchor is known by three runs of its letters.
constexpr qsizetype stride = 3;

QRegularExpression compiled(QString pattern) {
    pattern.replace("<G>", R"((?<group>[^"]{1,255}?))")
        .replace("<M>", R"((?<member>[^\s,;"'=()\[\]{}]{1,255}+))")
        .replace("<P>", R"((?<partitions>[\[{]?(?:(?:(?<![\w.-])[\w.-]{1,255}(?:[-/]\d+\b| \[\d+\])|)"
                        R"(TopicPartition\([^)]*\))(?:, )?)*+[\]}]?))");
    QRegularExpression expression(pattern);
    expression.optimize();
    return expression;
}

} // namespace

const PhraseBook& PhraseBook::instance() {
    static const PhraseBook book;
    return book;
}

PhraseBook::PhraseBook() {
    for (const auto phrases : {ofBrokers(), ofClients()})
        for (const Phrase& phrase : phrases)
            m_entries.push_back(
                {phrase, phrase.anchor,
                 compiled(phrase.pattern ? phrase.pattern
                                         : QRegularExpression::escape(QString(phrase.anchor))),
                 compiled(phrase.each)});
    for (const Entry& entry : m_entries) {
        for (qsizetype skipped = 0; skipped < stride; ++skipped) {
            const std::size_t hash = hashAt(entry.anchor.constData() + skipped);
            m_seen.set(hash);
            m_byHash.emplace(hash, std::pair(&entry, skipped));
        }
    }
}

std::size_t PhraseBook::hashAt(const QChar* letters) {
    std::uint64_t word = 0;
    std::memcpy(&word, letters, sizeof word);
    return static_cast<std::size_t>(word * 0x9e37'79b9'7f4a'7c15U >> (64 - hashBits));
}

void PhraseBook::candidates(QStringView line, std::vector<const Entry*>& found) const {
    found.clear();
    for (qsizetype at = 0; at + hashedLetters <= line.size(); at += stride) {
        const std::size_t hash = hashAt(line.data() + at);
        if (!m_seen[hash])
            continue;
        for (auto [each, end] = m_byHash.equal_range(hash); each != end; ++each)
            if (const auto [entry, skipped] = each->second;
                at >= skipped && line.sliced(at - skipped).startsWith(entry->anchor) &&
                std::ranges::count(found, entry) == 0)
                found.push_back(entry);
    }
    std::ranges::sort(found);
}

} // namespace lab::logs
