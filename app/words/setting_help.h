#pragma once

#include <QCoreApplication>

namespace lab {

class SettingHelp {
    Q_DECLARE_TR_FUNCTIONS(SettingHelp)

public:
    /// One line on a setting. Those that cannot change in a running lab have none, and are not offered.
    static QString of(std::string_view key);
};

} // namespace lab
