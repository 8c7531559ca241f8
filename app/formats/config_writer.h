#pragma once

#include "model/whatif/trial.h"

#include <QCoreApplication>

namespace lab {

/// What to change in a real group's files, so that it becomes a variant.
class ConfigWriter {
    Q_DECLARE_TR_FUNCTIONS(ConfigWriter)

public:
    /// In the syntax of the variant's client. Empty if they differ in no setting.
    static QString changes(const whatif::Subject& present, const whatif::Subject& variant);

private:
    /// What the user has to do about a change that no config line makes.
    static QString advice(const QString& key, const QString& value);
};

} // namespace lab
