#pragma once

#include "model/core/base/types.h"

#include <QStringList>

namespace lab {

/// The value of an expression. A truth is the number 1 or 0.
struct Figure {
    enum class Kind { None, Number, Duration, Words };

    Kind kind = Kind::None;
    /// Seconds, for a duration.
    double number = 0;
    /// As a lesson's author writes them, and as the stage calls them where that differs.
    QStringList words{};
    QString shown{};

    static Figure of(double number) { return {Kind::Number, number}; }
    static Figure of(std::int64_t number) { return of(static_cast<double>(number)); }
    static Figure of(int number) { return of(static_cast<double>(number)); }
    static Figure of(Time length);
    static Figure of(const QString& word) {
        return word.isEmpty() ? Figure{} : Figure{Kind::Words, 0, {word}};
    }
    static Figure truth(bool holds) { return of(holds ? 1 : 0); }

    [[nodiscard]] bool holds() const { return kind == Kind::Words ? !words.empty() : number != 0; }
    /// Rounded for reading, in the current language.
    [[nodiscard]] QString toString() const;
};

} // namespace lab
