#include "app/views/code/code_model.h"

#include "app/views/code/listing.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

namespace lab {

const Snapshot* CodeModel::lastMomentOf(const ConsumerSnapshot& consumer) {
    const Run& run = session().run();
    if (const std::tuple wanted(session().revision(), consumer.id, consumer.incarnation);
        std::exchange(m_sought, wanted) != wanted) {
        const Event* ended = lastEvent<event::ProcessEnded>(
            run, nextEventId(run), [&](const auto& e, const Event&) { return e.consumer == consumer.id; });
        m_last = ended ? std::optional(run.snapshotAt({ended->time, ended->step - 1})) : std::nullopt;
    }
    const bool ran =
        m_last && consumer.id.index < m_last->consumers.count() && m_last->consumers[consumer.id].client;
    return ran ? &*m_last : nullptr;
}

void CodeModel::refresh() {
    const auto before = std::tuple(m_name, m_color, m_consumers, m_absence, m_line);
    const ConsumerId id{session().selectedConsumer()};
    m_consumers.clear();
    for (const ConsumerSetup& consumer : snapshot().setup().consumers())
        m_consumers << qs(consumer.name);
    m_name = m_consumers.value(id.index);
    m_color = theme().member(id.index);

    std::optional<Listing> listing;
    if (const ConsumerSnapshot* consumer = id.valid() ? &snapshot().consumers[id] : nullptr;
        consumer && consumer->client) {
        listing.emplace(snapshot(), id);
    } else if (const Snapshot* last = consumer ? lastMomentOf(*consumer) : nullptr) {
        listing.emplace(*last, id).end(consumer->status, consumer->failure);
    }
    m_absence = listing      ? QString()
                : id.valid() ? tr("%1 has not run yet.").arg(m_name)
                             : tr("There is no consumer yet.");
    m_line =
        listing
            ? static_cast<int>(std::ranges::find(listing->loop, true, &CodeLine::lit) - listing->loop.begin())
            : 0;
    m_loop.assign<CodeLineView>(listing ? listing->loop : std::vector<CodeLine>());
    m_heartbeat.assign<CodeLineView>(listing ? listing->heartbeat : std::vector<CodeLine>());
    if (before != std::tuple(m_name, m_color, m_consumers, m_absence, m_line))
        emit changed();
}

} // namespace lab
