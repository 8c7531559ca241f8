#pragma once

#include "app/words/names.h"

namespace lab {

/// What a real consumer or coordinator reported, in a sentence that claims no more than that.
class ReportWords {
    Q_DECLARE_TR_FUNCTIONS(ReportWords)

public:
    static QString of(const Report& report, const Names& names);
};

} // namespace lab
