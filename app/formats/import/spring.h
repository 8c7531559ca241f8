#pragma once

#include "app/formats/import/foreign.h"
#include "app/formats/import/profiles.h"

namespace lab::paste {

/// The consumer config that Spring Boot would build from an application's documents.
class Spring {
    Q_DECLARE_TR_FUNCTIONS(Spring)

public:
    static bool recognises(const std::vector<Document>& documents);
    /// Gives the keys of an excerpt, such as one from `consumer:` down, the parents that it lacks.
    static void completeExcerpt(std::vector<Document>& documents, Notes& notes);
    /// Gives entries under Kafka's names those that Spring Boot has for them.
    static Document asProperties(Document entries);
    /// Throws a Note.
    static Config read(const Profiles::Files& files, QStringList profiles, Reading& reading);

private:
    // spring_extras.cpp: what an application has beside spring.kafka, and may set its consumer all the same.
    /// Ranks each file that spring.config.import names above the one that imports it, if it was given.
    /// Returns the first source of settings that was not.
    static std::optional<Unread> followImports(Document& entries, Notes& notes);
    /// Turns the settings of Spring Cloud Stream's first consumer into Spring Boot's, at the highest rank.
    static void followBindings(Document& entries, Reading& reading);
    static void dropOtherBindings(Document& entries, Notes& notes);
    /// Notes the keys outside spring.kafka. Returns the first that seems to set a consumer.
    static std::optional<Unread> noteOtherKeys(const Document& entries, Notes& notes);

    // spring_listener.cpp: the keys that set the listener container.
    static bool setsListener(const QString& key);
    static void readListener(const Entry& entry, const Placeholders& placeholders, Config& config,
                             Notes& notes);
    static QString listenerValue(const Entry& entry, const QString& key, const char* setting,
                                 const QString& value);

    static QString inKafkaUnits(const Entry& entry, const QString& key, const QString& value);
};

} // namespace lab::paste
