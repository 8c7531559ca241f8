#pragma once

#include "app/formats/log/envelope.h"
#include "app/formats/log/phrase_book.h"

namespace lab::logs {

/// Makes facts of the lines of one file.
class LineReader {
public:
    /// `name` stands for the writer of the lines that do not say who wrote them.
    LineReader(int file, const QString& name, incident::Facts& facts)
        : m_file(file), m_name(name.toStdString()), m_facts(facts) {}

    /// Takes whole lines.
    void read(QStringView text);
    /// Of the first line with a fact and a zone.
    [[nodiscard]] std::optional<Time> zone() const { return m_zone; }

private:
    /// `before` is the text that leads up to it.
    void readLine(QStringView raw, QStringView before);
    /// What all facts of the line share. Nothing for a client that is no consumer.
    std::optional<incident::Fact> contextOf(const QString& line, qsizetype message, QStringView before);
    void add(incident::Fact fact, const Phrase& phrase);
    /// The last fact of the same writer, if that is not long ago.
    incident::Fact* lastLike(const incident::Fact& fact);

    int m_file;
    std::string m_name;
    incident::Facts& m_facts;
    std::int64_t m_line = 0;
    std::optional<Time> m_zone;
    std::vector<const PhraseBook::Entry*> m_candidates;
};

} // namespace lab::logs
