#include "app/features/export/export_model.h"

#include "app/kit/clipboard.h"
#include "app/kit/file_picker.h"
#include "app/views/charts/time_chart.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"

#include <QDir>
#include <QElapsedTimer>
#include <QMimeData>
#include <QRegularExpression>

#include <array>

namespace lab {
namespace {

constexpr std::array exportSizes{Shot::usualSize(Shot::Format::Gif), QSize(1280, 720), QSize(1600, 900),
                                 QSize(1920, 1080), QSize(1200, 1700)};

} // namespace

ExportModel::ExportModel(QObject* parent) : QObject(parent) {
    connect(&m_slices, &QTimer::timeout, this, &ExportModel::work);
    m_previewDue.setSingleShot(true);
    m_previewDue.setInterval(120);
    connect(&m_previewDue, &QTimer::timeout, this, [this] { start(Purpose::Preview); });
    connect(this, &ExportModel::choiceChanged, &m_previewDue, qOverload<>(&QTimer::start));
}

void ExportModel::begin(Lab* source, bool dark) {
    end();
    if (!source)
        return;
    const History& history = source->session()->history();
    m_exporter = std::make_unique<Exporter>();
    m_exporter->load(history.scenario());
    m_moment = history.moment();
    m_group = source->session()->focus();
    for (const Mark& mark : history.marks().of(Mark::Kind::Rebalance))
        if (mark.group == m_group && mark.moment <= m_moment)
            m_rebalance = {
                std::max<Time>(0s, std::chrono::floor<std::chrono::seconds>(mark.moment.time) - 1s),
                std::chrono::ceil<std::chrono::seconds>(mark.end.value_or(m_moment).time) + 1s};
    m_dark = dark;
    m_from = Wording::clock(0s);
    m_to = Wording::clock(m_moment.time);
    emit choiceChanged();
}

void ExportModel::end() {
    m_slices.stop();
    m_job.reset();
    m_exporter.reset();
    m_rebalance.reset();
    m_preview = {};
    m_excerpt.clear();
    m_error.clear();
    emit previewChanged();
    emit workChanged();
}

void ExportModel::chooseLastRebalance() {
    if (!m_rebalance)
        return;
    m_from = Wording::clock(m_rebalance->first);
    m_to = Wording::clock(m_rebalance->second);
    emit choiceChanged();
}

QStringList ExportModel::viewNames() {
    const auto nameOf = [](Shot::View view) {
        switch (view) {
        case Shot::View::Window:
            return tr("Whole window");
        case Shot::View::Stage:
            return tr("Stage");
        case Shot::View::Rebalance:
            return tr("One rebalance");
        case Shot::View::Sequence:
            return tr("Sequence diagram");
        case Shot::View::Ownership:
            return tr("Ownership");
        case Shot::View::Lag:
        case Shot::View::PartitionLag:
        case Shot::View::Backlog:
        case Shot::View::Throughput:
        case Shot::View::Delay:
            break;
        }
        return TimeChart::nameOf(Shot::chartOf(view).value());
    };
    QStringList names;
    std::ranges::transform(valuesOf<Shot::View>(), std::back_inserter(names), nameOf);
    return names;
}

void ExportModel::setView(int view) {
    m_view = static_cast<Shot::View>(std::clamp(view, 0, static_cast<int>(Shot::View::Delay)));
    setFormat(format());
}

QList<Shot::Format> ExportModel::formats() const {
    QList<Shot::Format> result;
    for (const Shot::Format each : valuesOf<Shot::Format>())
        if (Shot::suits(each, m_view))
            result << each;
    return result;
}

QStringList ExportModel::formatNames() const {
    const auto nameOf = [](Shot::Format format) {
        switch (format) {
        case Shot::Format::Png:
            return tr("PNG picture");
        case Shot::Format::Svg:
            return tr("SVG drawing");
        case Shot::Format::Pdf:
            return tr("PDF drawing");
        case Shot::Format::Gif:
            return tr("Animated GIF");
        case Shot::Format::Csv:
            return tr("CSV table");
        case Shot::Format::Mermaid:
            break;
        }
        return tr("Mermaid text");
    };
    QStringList names;
    std::ranges::transform(formats(), std::back_inserter(names), nameOf);
    return names;
}

void ExportModel::setFormat(int index) {
    const bool wasFilm = isFilm();
    m_format = formats().value(index, Shot::Format::Png);
    if (isFilm() != wasFilm)
        m_size = isFilm() ? 0 : 1;
    emit choiceChanged();
}

QStringList ExportModel::sizeNames() {
    QStringList names;
    for (const QSize size : exportSizes)
        names << QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
    return names;
}

Time ExportModel::timeOf(const QString& text) {
    // Beside a clock, a bare number reads as seconds.
    const QString typed = text.trimmed();
    const bool bare = !typed.contains(u':') && (typed.isEmpty() || typed.back().isDigit());
    const auto time = Wording::timeIn(bare ? typed + u's' : typed);
    if (!time)
        throw ExportError{
            tr("'%1' is not a time such as 1:30 or 90s").arg(Wording::excerpt(text.toStdString()))};
    if (*time > limits::duration)
        throw ExportError{Wording::problem({Problem::Kind::OverLimit, "duration", {}, "30"})};
    return *time;
}

Shot ExportModel::shot() const {
    // The user may have stepped to the middle of an instant, which no time can name.
    const Moment at = m_to == Wording::clock(m_moment.time) ? m_moment : Moment::endOf(timeOf(m_to));
    const Time from = hasStretch() ? timeOf(m_from) : 0s;
    if (from > at.time)
        throw ExportError{tr("the stretch ends before it begins")};
    const QSize size = exportSizes.at(std::clamp<std::size_t>(m_size, 0, exportSizes.size() - 1));
    return {m_view,   from,   at,
            size,     m_dark, {m_group},
            m_unfold, {},     Shot::stages().value(m_stage, Shot::stages().first())};
}

void ExportModel::browse() {
    start(Purpose::Preview);
    if (!m_job)
        return;
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = QString(m_exporter->session().title().left(60) + u' ' + qs(lab::name(m_view)))
                             .replace(unfit, " ")
                             .trimmed()
                             .replace(u' ', u'-');
    FilePicker{this, tr("Export"), QStringLiteral("%1 (*.%2)").arg(formatNames().at(format()), ending()),
               QFileInfo(m_path).dir().filePath(name.toLower() + u'.' + ending())}
        .save([this](const QString& path) { save(path); });
}

void ExportModel::save(const QString& path) {
    m_path = path;
    start(Purpose::Save);
}

void ExportModel::start(Purpose purpose) {
    if (!m_exporter || busy())
        return;
    m_previewDue.stop();
    m_purpose = purpose;
    m_error.clear();
    try {
        ExportJob::check(m_format, shot());
        if (purpose == Purpose::Save && QFileInfo(m_path).suffix().toLower() != ending())
            throw ExportError{tr("the name must end in .%1, as that is the chosen format").arg(ending())};
        if (purpose == Purpose::Save)
            ExportFile::check(m_path);
        const bool asPicture = purpose == Purpose::Preview && !isText();
        m_job = std::make_unique<ExportJob>(*m_exporter, asPicture ? Shot::Format::Png : m_format, shot());
    } catch (const ExportError& error) {
        return fail(error);
    }
    m_slices.start();
    emit workChanged();
}

void ExportModel::work() {
    constexpr qint64 millisOfSlices = 25;
    QElapsedTimer spent;
    spent.start();
    try {
        std::optional<QByteArray> content;
        while (!content && !spent.hasExpired(millisOfSlices))
            content = m_job->proceed();
        if (content) {
            m_slices.stop();
            m_job.reset();
            deliver(*content);
        }
        emit workChanged();
    } catch (const ExportError& error) {
        fail(error);
    } catch (const std::exception& error) {
        fail({QString::fromUtf8(error.what())});
    }
}

void ExportModel::deliver(const QByteArray& content) {
    if (m_purpose == Purpose::Preview) {
        m_preview = isText() ? QImage() : QImage::fromData(content);
        m_excerpt =
            isText() ? QString::fromUtf8(content.left(4'000)).remove(u'\r').section(u'\n', 0, 24) : "";
        emit previewChanged();
    } else if (m_purpose == Purpose::Save) {
        ExportFile::save(m_path, content);
        emit finished(tr("Exported to %1.").arg(QDir::toNativeSeparators(m_path)));
    } else {
        auto data = std::make_unique<QMimeData>();
        if (isText())
            data->setText(QString::fromUtf8(content));
        else
            data->setImageData(m_exporter->picture());
        // A program that takes no drawing still gets the picture.
        if (m_format == Shot::Format::Svg || m_format == Shot::Format::Pdf)
            data->setData(m_format == Shot::Format::Svg ? "image/svg+xml" : "application/pdf", content);
        Clipboard::write(std::move(data));
        emit finished(tr("Copied to the clipboard."));
    }
}

void ExportModel::fail(const ExportError& error) {
    m_slices.stop();
    m_job.reset();
    m_error = tr("That cannot be exported: %1.").arg(error.cause);
    emit workChanged();
}

} // namespace lab
