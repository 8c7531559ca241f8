#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// Which of a Spring application's files and documents apply.
class Profiles {
    Q_DECLARE_TR_FUNCTIONS(Profiles)

public:
    /// Documents by the profile that their file is named for, which is empty for application.yml.
    using Files = std::map<QString, std::vector<Document>>;

    /// In place of a profile, for what outranks all files.
    static inline const QString environment = "$environment";

    static QString of(const QString& file);
    /// Lowest rank first. `chosen` replaces spring.profiles.active. Throws a Note.
    static Document activeEntries(const Files& files, QStringList chosen, Reading& reading);

private:
    static QStringList active(const Files& files, QStringList chosen, Reading& reading);
    static bool matches(const Entry& condition, const QStringList& profiles);
};

} // namespace lab::paste
