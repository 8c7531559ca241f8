#pragma once

#include "model/core/base/problem.h"
#include "model/core/scenario/scenario.h"

#include <QCoreApplication>

namespace lab {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// The model's values in words, for the window and the command line alike.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString problem(const Problem& problem);
    /// A user's value, cut to a length that a message can quote, and before any secret in it.
    static QString excerpt(std::string_view value);
    /// The same for a key. One that has swallowed its value, as in key=value, is cut before that.
    static QString keyExcerpt(std::string_view key);
    /// 250 ms, 45 s, 5 min.
    static QString duration(Time length);
    /// 0:34.012, or 1:00:34.012 after an hour.
    /// To two digits, for what is measured.
    static QString roughly(Time length);
    static QString clock(Time time);
    /// Reads a clock, or a duration such as 90s.
    static std::optional<Time> timeIn(const QString& typed);
    /// 4:56, rounded up as a countdown is.
    static QString countdown(Time left);
    /// 12 or 0.5, as a file would write it.
    static QString rate(Rate rate);

private:
    static QString limit(const Problem& problem);
};

} // namespace lab
