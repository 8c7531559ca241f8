#pragma once

#include "app/formats/lesson/lesson.h"

#include <QDateTime>
#include <QJsonArray>

namespace lab {

/// Something that a student did in a homework. The marks are worked out from these alone.
struct Deed {
    LAB_MEMBER_ENUM(Kind, Dashed, Answer, Hint, Solution, Fix);

    Kind kind = Kind::Answer;
    /// Both from 0.
    int attempt = 0;
    int step = 0;
    /// Of an answer.
    int pick = 0;
    /// Of the answer to an exercise: one for each item.
    std::vector<int> moves{};
    /// Of a fix that was run to its end.
    LeverValues settings{};
    QDateTime time{};

    bool operator==(const Deed&) const = default;
};

/// For each lesson, as marking replays them.
inline constexpr int mostDeeds = 1000;

QJsonArray deedsToJson(const std::vector<Deed>& deeds);
/// Nothing if they are damaged.
std::optional<std::vector<Deed>> deedsFromJson(const QJsonArray& array);

} // namespace lab
