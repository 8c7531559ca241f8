#pragma once

#include "app/formats/import/placeholders.h"

namespace lab::paste {

/// Turns entries under Kafka's names into a Config, and notes those that it leaves out. Throws a Note.
class ConfigReader {
    Q_DECLARE_TR_FUNCTIONS(ConfigReader)

public:
    /// A dump is what a client made of its config, so it lists defaults, and its values passed the checks.
    /// A dictionary is how librdkafka's bindings are given theirs.
    enum class Origin { File, Spring, Dump, Dictionary };

    ConfigReader(Origin origin, Notes& notes) : m_origin(origin), m_notes(notes) {}

    /// Of two entries with one key, the later counts.
    Config read(const Document& entries, const Placeholders& placeholders);

private:
    std::map<QString, Entry> lastOfEach(const Document& entries, const Placeholders& placeholders);
    std::optional<QString> checked(const Entry& entry);
    void checkEmpty(const Entry& entry);
    std::optional<QString> assignors(const Entry& entry, QString value);
    QString offsetReset(const Entry& entry, const QString& value);
    void failInJava(const Entry& entry, const QString& cause);

    Origin m_origin;
    Config m_config;
    Notes& m_notes;
};

} // namespace lab::paste
