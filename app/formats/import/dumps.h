#pragma once

#include "app/formats/import/entries.h"

#include <deque>

namespace lab::paste {

/// Finds the configs that Kafka's clients log as they start, also where several processes share a log.
class Dumps {
    Q_DECLARE_TR_FUNCTIONS(Dumps)

public:
    static bool areIn(const Source& source);
    /// One document for each "ConsumerConfig values:". Throws a Note.
    static std::vector<Document> in(const Source& source);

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

    explicit Dumps(const Source& source) : m_source(source) {}

    void readLine(qsizetype at);
    void readPairs(const QString& text, qsizetype at, Dump* dump);
    Dump* continuedBy(QString prefix, qsizetype at);
    void add(Dump& dump, const Entry& entry);

    const Source& m_source;
    /// The lines so far, in the form in which prefixes are compared.
    QStringList m_timeless;
    std::deque<Dump> m_recent;
    std::vector<Document> m_documents;
};

} // namespace lab::paste
