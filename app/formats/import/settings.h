#pragma once

#include "app/formats/import/placeholders.h"

namespace lab::paste {

/// Turns entries under Kafka's names into a Config, and notes those that it leaves out. Throws a Note.
class ConfigReader {
    Q_DECLARE_TR_FUNCTIONS(ConfigReader)

public:
    explicit ConfigReader(std::vector<Note>& notes) : m_notes(notes) {}

    /// Of two entries with one key, the later counts.
    Config read(const Document& entries, const Placeholders& placeholders);

private:
    void ignore(const Entry& entry);
    std::optional<QString> checked(const Entry& entry);

    std::vector<Note>& m_notes;
};

} // namespace lab::paste
