#include "app/features/export/export_job.h"

#include "app/features/export/story_film.h"
#include "app/services/pictures/metrics_table.h"
#include "app/session/seconds.h"
#include "app/views/sequence/mermaid.h"
#include "app/words/wording.h"

namespace lab {

ExportJob::ExportJob(Exporter& exporter, Shot::Format format, Shot shot)
    : m_exporter(exporter), m_format(format), m_shot(std::move(shot)) {
    check(format, m_shot);
    if (format == Shot::Format::Csv)
        m_rest = std::make_unique<MetricsTable>(exporter.session().history().scenario(), m_shot);
}

void ExportJob::check(Shot::Format format, const Shot& shot) {
    if (format == Shot::Format::Gif && shot.at.time - shot.from > StoryFilm::longest)
        throw ExportError{tr("a GIF covers %1 at most; choose a shorter stretch")
                              .arg(Wording::duration(StoryFilm::longest))};
}

std::optional<QByteArray> ExportJob::proceed() {
    if (m_rest)
        return m_rest->proceed();
    // Only a film and unfolded heartbeats go back in time.
    m_exporter.session().history().limitCheckpoints(m_format == Shot::Format::Gif || m_shot.unfold ? 16 : 2);
    if (!m_exporter.approach(m_shot.at, stepsPerSlice))
        return std::nullopt;
    if (m_format == Shot::Format::Gif) {
        m_rest = std::make_unique<StoryFilm>(m_exporter, m_shot);
        return std::nullopt;
    }
    if (m_format == Shot::Format::Mermaid)
        return mermaid();
    m_exporter.show(m_shot);
    return m_exporter.artwork().encoded(m_format);
}

double ExportJob::progress() const {
    const double simulating = m_format == Shot::Format::Gif ? 0.02 : m_format == Shot::Format::Csv ? 0 : 1;
    if (m_rest)
        return simulating + (1 - simulating) * m_rest->progress();
    return simulating *
           std::min(1.0, toSeconds(m_exporter.session().world().now()) / toSeconds(m_shot.at.time + 1ms));
}

QByteArray ExportJob::mermaid() const {
    constexpr std::size_t mostRows = 100'000;
    const History& history = m_exporter.session().history();
    if (m_shot.filter.group.index >= history.world().groups().count() || !m_shot.filter.group.valid())
        throw ExportError{tr("there is no group to draw")};
    Sequence sequence(m_shot.filter);
    sequence.follow(history);
    const std::int64_t first = history.worldBefore(Moment::endOf(m_shot.from - Time(1))).steps();
    while (m_shot.unfold && sequence.unfold(history, first, history.moment().steps + 1, first))
        if (sequence.rows().size() > mostRows)
            throw ExportError{tr("the heartbeats give over 100,000 rows; choose a shorter stretch")};
    return Mermaid::of(sequence, history, m_shot.from).toUtf8();
}

} // namespace lab
