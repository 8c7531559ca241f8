#pragma once

#include "app/formats/import/profiles.h"

namespace lab::paste {

/// The consumer config that Spring Boot would build from an application's documents.
class Spring {
    Q_DECLARE_TR_FUNCTIONS(Spring)

public:
    static bool recognises(const std::vector<Document>& documents);
    /// Gives the keys of an excerpt, such as one from `consumer:` down, the parents that it lacks.
    static void completeExcerpt(std::vector<Document>& documents, std::vector<Note>& notes);
    /// Throws a Note.
    static Config read(const Profiles::Files& files, QStringList profiles, Reading& reading);

private:
    static void readListener(const Entry& entry, const Placeholders& placeholders, Config& config,
                             std::vector<Note>& notes);
    static QString inKafkaUnits(const Entry& entry, const QString& key, const QString& value);
};

} // namespace lab::paste
