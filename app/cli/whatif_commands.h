#pragma once

#include "app/cli/arguments.h"

namespace lab::cli {

class WhatIfCommands {
    Q_DECLARE_TR_FUNCTIONS(WhatIfCommands)

public:
    static ExitCode compare(const QStringList& words);
    static ExitCode sweep(const QStringList& words);
};

} // namespace lab::cli
