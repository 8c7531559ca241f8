#pragma once

#include "app/course/script.h"
#include "app/export/exporter.h"
#include "app/whatif/comparison.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace lab {

/// A lesson on A4, in the current language: its steps with pictures, and on pages of their own the answers.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /// Throws Diagnostic for a lesson that cannot be played.
    static QByteArray pdf(const Lesson& lesson);
    /// Returns why it was not written, or an empty text.
    static QString save(const Lesson& lesson, const QString& path);

private:
    explicit Handout(const Lesson& lesson);
    void addStep(int index);
    void addAnswer(int index);
    [[nodiscard]] QString html(const QString& text) const;
    [[nodiscard]] QString headingOf(int index, const Judge& judge) const;
    /// Each is good until the next is asked for. A run that was just pictured is not pictured again.
    std::optional<Artwork> pictureOf(const LessonStep& step, const LessonRun& run);
    std::optional<Artwork> outcomeOf(const LessonStep& step, const Script::Take& take);
    /// Keeps the three on one page.
    void place(const QString& above, const std::optional<Artwork>& picture = {}, const QString& below = {});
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
    const LessonRun* m_pictured = nullptr;
};

} // namespace lab
