#pragma once

#include "app/features/course/worksheet.h"
#include "app/services/comparison/comparison.h"
#include "app/services/pictures/exporter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace lab {

/// A lesson on A4, in the current language: a worksheet, and on pages of their own the answer key, which
/// goes through all the other steps.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    enum class Parts { Worksheet, Key, All };

    /// Throws Diagnostic for a lesson that cannot be played.
    static QByteArray pdf(const Lesson& lesson, Parts parts);
    /// Returns why it was not written, or an empty text.
    static QString save(const Lesson& lesson, const QString& path, Parts parts);

private:
    explicit Handout(const Lesson& lesson);
    void addWorksheet(const Worksheet& sheet);
    void addKey(const Worksheet& sheet);
    /// A step that asks for nothing.
    void addReading(int index);
    void addTask(const Worksheet::Task& task);
    void addAnswer(int index);
    /// The conditions of a goal, and the settings that it offers.
    [[nodiscard]] QStringList termsOf(const LessonStep& step, const Judge& judge) const;
    [[nodiscard]] QString html(const QString& text) const;
    [[nodiscard]] QString headingOf(int index, const Judge& judge) const;
    /// Each is good until the next is asked for. A run that was just pictured is not pictured again.
    std::optional<Artwork> pictureOf(const LessonStep& step, const LessonRun& run, const QString& subject);
    std::optional<Artwork> outcomeOf(const LessonStep& step, const Script::Take& take);
    /// The author's own, at most as high as a stage.
    [[nodiscard]] std::optional<Artwork> illustrationOf(const LessonStep& step) const;
    /// Keeps the three on one page.
    void place(const QString& above, const std::optional<Artwork>& picture = {}, const QString& below = {},
               int ruledLines = 0);
    void turnPage();
    void signPage();

    Script m_script;
    Exporter m_exporter;
    Comparison m_comparison;
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    qreal m_y = 0;
    int m_page = 1;
    std::pair<const LessonRun*, QString> m_pictured;
};

} // namespace lab
