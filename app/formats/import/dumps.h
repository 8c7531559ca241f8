#pragma once

#include "app/formats/import/foreign.h"

#include <deque>

namespace lab::paste {

/// Finds the configs that Kafka's clients log as they start, also where several processes share a log.
class Dumps {
    Q_DECLARE_TR_FUNCTIONS(Dumps)

public:
    static bool areIn(const Source& source) { return source.has(R"(\bConsumerConfig values:)"); }
    /// Whether it has the lines of a dump without their heading.
    static bool isExcerpt(const Source& source);
    /// Blanks the dumps of all clients, and returns one document for each consumer's. Throws a Note.
    static std::vector<Document> takeFrom(Source& source, std::vector<Unread>& unread);

private:
    struct Dump {
        /// Such as Consumer or Producer.
        QString client;
        /// What stands before its heading, which begins with the name of its process if the log has one.
        QString prefix;
        qsizetype lastLine = 0;
        /// Its place among the documents, if it is a consumer's.
        std::size_t document = 0;
        QHash<QString, QString> values{};
        bool ended = false;
    };

    Dumps(Source& source, std::vector<Unread>& unread) : m_source(source), m_unread(unread) {}

    void readLine(qsizetype at);
    void leave(const QString& client, qsizetype at);
    void readPairs(const QString& text, qsizetype at, Dump* dump);
    Dump* continuedBy(QString prefix, qsizetype at);
    void add(Dump& dump, const Entry& entry);

    Source& m_source;
    std::vector<Unread>& m_unread;
    /// The lines so far, in the form in which prefixes are compared.
    QStringList m_timeless;
    std::deque<Dump> m_recent;
    std::vector<Document> m_documents;
};

} // namespace lab::paste
