#pragma once

#include "app/formats/log/phrases.h"

#include <QRegularExpression>

#include <bitset>

namespace lab::logs {

/// The phrases, made ready to be found in a gigabyte.
class PhraseBook {
public:
    struct Entry {
        Phrase phrase;
        QString anchor;
        QRegularExpression pattern;
        QRegularExpression each;
    };

    static const PhraseBook& instance();

    /// Those whose anchors are in the line, the brokers' first.
    void candidates(QStringView line, std::vector<const Entry*>& found) const;

private:
    static constexpr int hashBits = 16;

    PhraseBook();
    static std::size_t hashAt(const QChar* letters);

    std::vector<Entry> m_entries;
    /// Of each anchor's first letters.
    std::bitset<std::size_t{1} << hashBits> m_seen;
    /// The entries, with how far into their anchors those letters stand.
    std::multimap<std::size_t, std::pair<const Entry*, qsizetype>> m_byHash;
};

} // namespace lab::logs
