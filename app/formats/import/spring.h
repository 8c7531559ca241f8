#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// The consumer config that Spring Boot would build from an application's documents.
class Spring {
    Q_DECLARE_TR_FUNCTIONS(Spring)

public:
    static bool recognises(const std::vector<Document>& documents);
    /// Throws a Note.
    static Config read(const std::vector<Document>& documents, QStringList profiles, Reading& reading);

private:
    static Document active(const std::vector<Document>& documents, QStringList profiles, Reading& reading);
    static bool matches(const Entry& condition, const QStringList& profiles);
    static QString inKafkaUnits(const Entry& entry, const QString& key, const QString& value);
};

} // namespace lab::paste
