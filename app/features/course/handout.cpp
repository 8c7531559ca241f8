#include "app/features/course/handout.h"

#include "app/features/course/exercise.h"
#include "app/features/course/markup.h"
#include "app/formats/output_file.h"
#include "app/services/comparison/result_sheet.h"
#include "model/run/rebalance_story.h"

#include <QDir>
#include <QTextDocument>

namespace lab {
namespace {

constexpr qreal footerHeight = 26;
constexpr QSize handoutPicture(1040, 430);
constexpr QSize handoutDiagram(1000, 680);
constexpr qreal ruledLineHeight = 26;

GroupId groupOf(const LessonStep& step, const LessonRun& run) {
    return {std::max(0, run.history.world().setup().groupId(step.group.toStdString()).index)};
}

QString titleHtml(const QString& text) {
    return "<p style='font-size:26px; font-weight:700'>" + text.toHtmlEscaped() + "</p>";
}

QChar letterOf(std::ptrdiff_t answer) {
    return QChar(u'A' + static_cast<int>(answer));
}

} // namespace

Handout::Handout(const Lesson& lesson) : m_script(lesson) {
    m_buffer.open(QIODevice::WriteOnly);
    // Older ones copy the title into the XML of the metadata as it is, unless that is given.
    if constexpr (QT_VERSION < QT_VERSION_CHECK(6, 8, 0))
        m_writer.setDocumentXmpMetadata(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"/>)");
    m_writer.setTitle(lesson.title.plain());
    m_writer.setCreator("Rebalance Lab");
    m_writer.setResolution(96);
    m_writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {20, 16, 20, 10}, QPageLayout::Millimeter});
    m_painter.begin(&m_writer);
}

QByteArray Handout::pdf(const Lesson& lesson, Parts parts) {
    Handout handout(lesson);
    const Worksheet sheet = Worksheet::of(handout.m_script);
    if (parts != Parts::Key)
        handout.addWorksheet(sheet);
    if (parts == Parts::Key || (parts == Parts::All && sheet.opening < std::ssize(lesson.steps)))
        handout.addKey(sheet);
    handout.signPage();
    handout.m_painter.end();
    return handout.m_buffer.data();
}

QString Handout::save(const Lesson& lesson, const QString& path, Parts parts) {
    try {
        const QString problem = OutputFile::save(path, OutputFile::Kind::Pdf, pdf(lesson, parts));
        return problem.isEmpty() ? problem
                                 : tr("cannot write '%1': %2").arg(QDir::toNativeSeparators(path), problem);
    } catch (const Diagnostic& error) {
        return error.toString(lesson.file);
    }
}

void Handout::addWorksheet(const Worksheet& sheet) {
    const Lesson& lesson = m_script.lesson();
    QStringList lines{lesson.summary.plain()};
    if (!sheet.tasks.empty())
        lines << tr("The numbers are those of the lesson's steps. Answer each question before its step is "
                    "run, and write down why.");
    const QString blank(24, u'_');
    place(html(tr("Name: %1%1    Date: %1").arg(blank)) + titleHtml(lesson.title.plain()) +
          html(lines.join(u'\n')));
    for (int index = 0; index < sheet.opening; ++index)
        addReading(index);
    for (const Worksheet::Task& task : sheet.tasks)
        addTask(task);
}

void Handout::addKey(const Worksheet& sheet) {
    const std::vector<LessonStep>& steps = m_script.lesson().steps;
    QStringList letters;
    for (const Worksheet::Task& task : sheet.tasks)
        if (const auto& answers = steps[task.index].answers; !answers.empty())
            letters << QStringLiteral("%1 **%2**")
                           .arg(task.index + 1)
                           .arg(letterOf(std::ranges::find(answers, true, &Answer::right) - answers.begin()));
    if (m_y > 0)
        turnPage();
    m_pictured = {};
    place(titleHtml(tr("Answer key: %1").arg(m_script.lesson().title.plain())) + html(letters.join(" · ")));
    for (int index = sheet.opening; index < std::ssize(steps); ++index) {
        if (steps[index].isQuestion() || steps[index].hasGoal())
            addAnswer(index);
        else
            addReading(index);
    }
    QStringList points;
    for (const Prose& point : m_script.lesson().points)
        points << "- " + point.plain();
    if (!points.empty())
        place(html("**" + tr("What to remember") + "**\n" + points.join(u'\n')));
}

void Handout::addReading(int index) {
    const LessonStep& step = m_script.lesson().steps[index];
    const Script::Take& take = m_script.take(index);
    const Judge before(*take.before, take);
    const QString above = headingOf(index, before) + html(before.text(step.text));
    if (step.picture)
        return place(above, illustrationOf(step), html(Judge(*take.after, take).text(step.then)));
    if (step.kind == LessonStep::Kind::Watch)
        return place(above, outcomeOf(step, take), html(Judge(*take.after, take).text(step.then)));
    // A step that points at nothing needs no picture.
    const bool pictured =
        step.variants.empty() && (!step.spots.empty() || !step.panel.isEmpty() || step.stage == "rebalance");
    place(above, pictured ? pictureOf(step, *take.before, step.stage) : std::nullopt);
}

void Handout::addTask(const Worksheet::Task& task) {
    const LessonStep& step = m_script.lesson().steps[task.index];
    const Script::Take& take = m_script.take(task.index);
    const Judge before(*take.before, take);
    QStringList lines = termsOf(step, before);
    for (int at = 0; at < std::ssize(step.answers); ++at)
        lines << QStringLiteral("**%1**  %2").arg(letterOf(at), before.text(step.answers[at].text));
    if (const QStringList items = Exercise(step, take).items(); step.kind == LessonStep::Kind::Mark)
        lines << items.join(" · ");
    else
        for (const QString& item : items)
            lines << "______ " + item;
    place(headingOf(task.index, before) + html(before.text(*task.text)),
          step.picture    ? illustrationOf(step)
          : task.pictured ? pictureOf(step, *take.before, step.stage)
                          : std::nullopt,
          html(lines.join(u'\n')),
          step.hasGoal()      ? 5
          : step.isExercise() ? 1
                              : 3);
}

QStringList Handout::termsOf(const LessonStep& step, const Judge& judge) const {
    QStringList lines;
    for (const Need& need : step.needs)
        lines << "- " + judge.text(need.text);
    QStringList levers;
    for (const QString& name : step.levers) {
        const Lever& lever = *m_script.lesson().lever(name);
        levers << (lever.label.empty() ? u'`' + name + u'`' : lever.label.plain());
    }
    if (!levers.empty())
        lines << tr("You may change: %1.").arg(levers.join(", "));
    return lines;
}

void Handout::addAnswer(int index) {
    const LessonStep& step = m_script.lesson().steps[index];
    const Script::Take& take = m_script.take(index);
    const Judge before(*take.before, take);
    const Judge after(*take.after, take);
    QStringList lines = termsOf(step, before);
    for (int at = 0; at < std::ssize(step.answers); ++at) {
        const Answer& answer = step.answers[at];
        const QString line = (answer.right ? tr("**%1 is right:** “%2”. %3") : tr("Not %1, “%2”. %3"))
                                 .arg(letterOf(at), before.text(answer.text), after.text(answer.why));
        lines.insert(answer.right ? 0 : lines.size(), line);
    }
    if (step.isExercise())
        lines << tr("**The answer:** %1").arg(Exercise(step, take).keyInWords());
    QStringList changes;
    for (const auto& [name, value] : step.fix) {
        const Lever& lever = *m_script.lesson().lever(name);
        const auto choice = std::ranges::find(lever.choices, value, &Lever::Choice::name);
        changes << (lever.label.empty() ? name : lever.label.plain()) + " = " +
                       (choice == lever.choices.end() || choice->label.empty() ? value
                                                                               : choice->label.plain());
    }
    changes += Script::solutionInWords(step, take);
    if (!changes.empty())
        lines << tr("**One solution:** %1.").arg(changes.join("; "));
    if (step.par)
        lines << tr("Par, for %1: %2.")
                     .arg(before.text(step.par->label), after.value(step.par->measure).toString());
    place(headingOf(index, before) + html(before.text(step.text) + u'\n' + lines.join(u'\n')),
          outcomeOf(step, take), html(after.text(step.then)));
}

QString Handout::html(const QString& text) const {
    return markup::toHtml(markup::forPaper(text), {m_exporter.theme().mono});
}

QString Handout::headingOf(int index, const Judge& judge) const {
    return "<p style='font-size:16px; font-weight:700; margin-bottom:4px'><span style='color:" +
           m_exporter.theme().accent.name() + "'>" + QString::number(index + 1) + "</span>&nbsp; " +
           markup::toPlain(judge.text(m_script.lesson().steps[index].heading)).toHtmlEscaped() +
           (m_script.lesson().beginsAnew(index)
                ? "&nbsp; <span style='font-size:12px; font-weight:400; color:" +
                      m_exporter.theme().muted.name() + "'>" + tr("New run") + "</span>"
                : QString()) +
           "</p>";
}

std::optional<Artwork> Handout::outcomeOf(const LessonStep& step, const Script::Take& take) {
    if (step.variants.empty())
        return pictureOf(step, *take.after, step.stageThen);
    m_comparison.show(Script::variantsOf(step, take), step.group.toStdString());
    m_comparison.jobs()->finish();
    if (!m_comparison.ready())
        throw Diagnostic{step.line, m_comparison.jobs()->failure()};
    return ResultSheet(m_comparison).figure(m_exporter.theme());
}

std::optional<Artwork> Handout::pictureOf(const LessonStep& step, const LessonRun& run,
                                          const QString& subject) {
    if (const std::pair wanted(&run, subject); std::exchange(m_pictured, wanted) == wanted)
        return std::nullopt;
    const bool diagram = subject == "rebalance" && RebalanceStory::at(run.history, groupOf(step, run));
    const Shot::View view = diagram                     ? Shot::View::Rebalance
                            : step.panel == "ownership" ? Shot::View::Ownership
                            : step.panel == "sequence"  ? Shot::View::Sequence
                                                        : Shot::View::Stage;
    // A caption would give the next answer away.
    QStringList parts = step.parts;
    parts.removeAll("captions");
    m_exporter.load(run.history.scenario());
    m_exporter.show({.view = run.history.now() > 0s ? view : Shot::View::Stage,
                     .at = run.history.moment(),
                     .size = diagram ? handoutDiagram : handoutPicture,
                     .filter = {groupOf(step, run)},
                     .parts = parts,
                     .stage = subject == "rebalance" ? "protocol" : subject});
    return m_exporter.artwork();
}

std::optional<Artwork> Handout::illustrationOf(const LessonStep& step) const {
    const QImage image = step.picture ? QImage::fromData(step.picture->png, "PNG") : QImage();
    if (image.isNull())
        return std::nullopt;
    const QSize size = image.size().scaled(handoutPicture.boundedTo(image.size()), Qt::KeepAspectRatio);
    return Artwork{{handoutPicture.width(), size.height()},
                   m_script.lesson().title.plain(),
                   [image, size](QPainter& painter) { painter.drawImage(QRect({}, size), image); }};
}

void Handout::place(const QString& above, const std::optional<Artwork>& picture, const QString& below,
                    int ruledLines) {
    const qreal width = m_writer.width();
    std::array<QTextDocument, 2> texts;
    QFont font = m_exporter.theme().font(m_exporter.theme().sans);
    font.setPixelSize(13);
    for (QTextDocument& text : texts) {
        text.setDefaultFont(font);
        text.setDocumentMargin(0);
        text.setUseDesignMetrics(true);
        text.setDefaultStyleSheet("p { line-height: 115%; color: " + m_exporter.theme().text.name() + "; }");
        text.setTextWidth(width);
    }
    texts[0].setHtml(above);
    texts[1].setHtml(below);
    const qreal scale = picture ? width / picture->size.width() : 1;
    const qreal pictureHeight = picture ? picture->size.height() * scale + 8 : 0;
    const qreal belowHeight = below.isEmpty() ? 0 : texts[1].size().height();
    if (m_y > 0 &&
        m_y + texts[0].size().height() + pictureHeight + belowHeight + ruledLines * ruledLineHeight + 8 >
            m_writer.height() - footerHeight)
        turnPage();
    const auto draw = [&](qreal height, const auto& paint) {
        m_painter.save();
        m_painter.translate(0, m_y);
        paint();
        m_painter.restore();
        m_y += height;
    };
    draw(texts[0].size().height() + 8, [&] { texts[0].drawContents(&m_painter); });
    if (picture)
        draw(pictureHeight, [&] {
            m_painter.scale(scale, scale);
            picture->paint(m_painter);
        });
    draw(belowHeight, [&] { texts[1].drawContents(&m_painter); });
    for (int line = 0; line < ruledLines; ++line)
        draw(ruledLineHeight, [&] {
            m_painter.setPen(m_exporter.theme().border);
            m_painter.drawLine(QLineF(0, ruledLineHeight, width, ruledLineHeight));
        });
    m_y += 18;
}

void Handout::turnPage() {
    signPage();
    m_writer.newPage();
    ++m_page;
    m_y = 0;
}

void Handout::signPage() {
    const QRectF footer(0, m_writer.height() - footerHeight, m_writer.width(), footerHeight);
    m_painter.setFont(m_exporter.theme().font(m_exporter.theme().sans));
    m_painter.setPen(m_exporter.theme().muted);
    m_painter.drawText(footer, Qt::AlignBottom, "Rebalance Lab · " + m_script.lesson().title.plain());
    m_painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight, QString::number(m_page));
}

} // namespace lab
