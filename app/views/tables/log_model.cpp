#include "app/views/tables/log_model.h"

#include "app/words/kafka_log.h"
#include "app/words/wording.h"

namespace lab {

void LogModel::refresh() {
    const Run& run = session().run();
    const std::size_t seen = run.eventsSoFar();
    const std::tuple source(seen == 0 ? noEvent : run.events()[seen - 1].id, session().revision(), m_search,
                            m_troubleOnly, theme().member(0));
    if (std::exchange(m_madeFrom, source) == source)
        return;
    const auto sourceOf = [&](const LogLine& line) {
        return line.consumer.valid() ? qs(snapshot().setup().consumers()[line.consumer].name)
                                     : QStringLiteral("broker");
    };
    const auto wanted = [&](const LogLine& line) {
        return (!m_troubleOnly || line.level != LogLine::Level::Info) &&
               (sourceOf(line) + u' ' + line.text).contains(m_search.trimmed(), Qt::CaseInsensitive);
    };
    std::vector<LogLineFields> rows;
    for (const LogLine& line : kafkaLog(run, 500, wanted))
        rows.push_back({static_cast<double>(line.event), Wording::clock(line.time), sourceOf(line),
                        theme().member(line.consumer.index), qs(name(line.level)), line.text});
    m_lines.assign<LogLineView>(rows);
    emit changed();
}

} // namespace lab
