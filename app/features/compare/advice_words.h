#pragma once

#include "model/whatif/advice.h"

#include <QCoreApplication>

namespace lab {

class AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)

public:
    /// A title, and what goes wrong.
    static std::pair<QString, QString> of(const whatif::Advice& advice, const World& world);
    /// What a person does to make this change, as a sentence.
    static QString step(const whatif::Change& change);
};

} // namespace lab
