#pragma once

#include "model/core/base/types.h"
#include "model/core/config/catalog.h"

#include <QCoreApplication>
#include <QVariantList>

namespace lab {

/// What a variant or a sweep can change, for the list that it is picked from.
class SettingChoices {
    Q_DECLARE_TR_FUNCTIONS(SettingChoices)

public:
    /// Maps of key, value, entry, help, choices and sweep, the commonest first.
    static QVariantList of(const ConfigMap& values, const QString& filter, Time downtime);
    /// Values for a sweep of this session timeout, on both sides of what a restart takes if its bounds allow.
    static QString sessions(std::string_view key, Time downtime);

private:
    static QString helpFor(std::string_view key);
};

} // namespace lab
