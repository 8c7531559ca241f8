#pragma once

#include "app/formats/scenario_reader.h"

#include <QCoreApplication>

namespace lab {

inline constexpr int playlistVersion = 1;

/// A text in each of its languages. A lone one stands under the empty code.
struct Versions {
    std::map<QString, QString> byLanguage{};

    /// In the current language, or else in any.
    [[nodiscard]] QString text() const;
    /// Replaces the one that text() gives.
    void set(const QString& text);
};

struct PlaylistItem {
    enum class Kind { Lesson, Run, Card };

    Kind kind = Kind::Lesson;
    QString lesson{};
    /// The first and last step to show, from 1. Without a last, it goes to the end.
    int from = 1;
    std::optional<int> to{};
    ScenarioReading run{};
    Versions heading{};
    Versions text{};
    bool countdown = false;
    int minutes = 5;
    Versions notes{};
};

/// What a teacher presents, in order. docs/lectures.md describes the format.
struct Playlist {
    Q_DECLARE_TR_FUNCTIONS(Playlist)

public:
    static constexpr int mostItems = 200;
    static constexpr int mostMinutes = 600;

    /// Throws Diagnostic.
    static Playlist read(const QByteArray& bytes);
    /// Whether it is meant as one, right or wrong.
    static bool isOne(const QByteArray& bytes);
    /// The files of those that are built in.
    static QStringList builtIn();

    [[nodiscard]] QByteArray text() const;
    /// When that item should begin, or the whole should end.
    [[nodiscard]] int minutesBefore(int item) const;

    Versions title{};
    std::vector<PlaylistItem> items{};
};

} // namespace lab
