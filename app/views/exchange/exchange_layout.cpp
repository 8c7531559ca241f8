#include "app/views/exchange/exchange_layout.h"

#include "app/notation/parcel_maker.h"
#include "model/core/scenario/fields.h"

namespace lab {
namespace {

constexpr std::size_t mostColumns = 5;
constexpr std::size_t mostRows = 32;
constexpr qreal trackPitch = 5;

/// Not valid() for what the coordinator does.
ConsumerId actorOf(const Event& event) {
    return event.as<event::MessageSent>() || !groupOf(event).valid() ? subjectOf(event) : ConsumerId{};
}

bool canBeSpared(const Event& event, const RebalanceStory::Phase& phase) {
    const auto* sent = event.as<event::MessageSent>();
    if (!sent)
        return false;
    const Header& header = sent->message->header;
    return header.api == Api::Heartbeat
               ? header.error == ErrorCode::RebalanceInProgress
               : phase.round > 1 && header.api == Api::SyncGroup && !header.isResponse;
}

} // namespace

ExchangeLayout::ExchangeLayout(const RebalanceStory& story, const Run& run, const Theme& theme, bool terse)
    : m_theme(theme), m_terse(terse), m_phases(static_cast<int>(story.phases.size())) {
    chooseMembers(story, run);
    std::vector<RebalanceStory::Beat> beats = story.beats;
    std::ranges::sort(beats, {},
                      [](const RebalanceStory::Beat& beat) { return std::pair(beat.phase, beat.event); });
    const ParcelMaker maker(run, theme);
    for (const RebalanceStory::Beat& beat : beats) {
        const Event& event = *run.event(beat.event);
        const ConsumerId actor = actorOf(event);
        const auto column = std::ranges::find(members, actor);
        if (actor.valid() && column == members.end())
            continue;
        if (const auto* removed = event.as<event::MemberRemoved>();
            removed && std::ranges::count(members, removed->consumer) == 0)
            continue;
        if (terse && canBeSpared(event, story.phases[beat.phase]))
            continue;
        Parcel parcel = maker.of(event);
        if (auto& cargo = parcel.cargo; terse && parcel.shape == Parcel::Shape::Answer && cargo.size() > 1 &&
                                        cargo[1].look == Parcel::Token::Look::Partition)
            cargo.erase(cargo.begin());
        // The plan stands in full just above, so it can be spared here.
        if (parcel.deals && (terse || members.size() > 3))
            parcel.cargo.resize(1);
        if (!parcel.title.isEmpty() && m_rows.size() < mostRows)
            add({&event, actor.valid() ? static_cast<int>(column - members.begin()) : -1, std::move(parcel)},
                beat.phase);
    }
}

/// Of a large group: who set it off, who leads, and whom the others had to wait for, and who gets work.
void ExchangeLayout::chooseMembers(const RebalanceStory& story, const Run& run) {
    std::map<ConsumerId, int> interest;
    ConsumerId lastToJoin;
    for (const RebalanceStory::Beat& beat : story.beats) {
        const Event& event = *run.event(beat.event);
        const auto* removed = event.as<event::MemberRemoved>();
        const ConsumerId actor = removed ? removed->consumer : actorOf(event);
        const auto* sent = event.as<event::MessageSent>();
        const auto* revoked = event.as<event::PartitionsRevoked>();
        const auto* assigned = event.as<event::PartitionsAssigned>();
        const bool gains = event.as<event::PositionsSet>() || (assigned && !assigned->partitions.empty());
        if (!actor.valid())
            continue;
        interest[actor] = std::max(interest[actor], beat.phase == 0 || removed                   ? 4
                                                    : event.as<event::AssignmentComputed>()      ? 3
                                                    : gains || (revoked && revoked->cooperative) ? 1
                                                                                                 : 0);
        if (sent && sent->message->header.api == Api::JoinGroup && !sent->message->header.isResponse)
            lastToJoin = actor;
    }
    // Those that it still waits for have done nothing yet.
    if (!story.end)
        for (const MemberSnapshot& member : run.snapshot().groups[story.group].members())
            interest.try_emplace(member.consumer);
    if (lastToJoin.valid())
        interest[lastToJoin] = std::max(interest[lastToJoin], 2);
    for (const auto& [member, points] : interest)
        members.push_back(member);
    std::ranges::stable_sort(members, std::greater(), [&](ConsumerId id) { return interest[id]; });
    const std::size_t shown = members.size() > mostColumns ? mostColumns - 1 : members.size();
    others = static_cast<int>(members.size() - shown);
    members.resize(shown);
    std::ranges::sort(members);
}

void ExchangeLayout::add(Entry entry, int phase) {
    const auto has = [](const Row& row, int column) {
        return std::ranges::count(row.entries, column, &Entry::column) > 0;
    };
    const Parcel& parcel = entry.parcel;
    const bool isMessage = parcel.shape != Parcel::Shape::Note;
    const QString kind = entry.column < 0 ? QString()
                         : isMessage      ? parcel.title + QString::number(static_cast<int>(parcel.shape))
                                          : QStringLiteral("note");
    // Back up to the earliest row that it fits, but never above what may have caused it.
    auto home = m_rows.rend();
    for (auto row = m_rows.rbegin(); row != m_rows.rend() && row->phase == phase && !has(*row, entry.column);
         ++row) {
        if (entry.column < 0 || row->kind == kind || row->kind.isEmpty())
            home = row;
        const bool grants =
            parcel.shape == Parcel::Shape::Answer && row->kind != kind &&
            std::ranges::count(parcel.cargo, Parcel::Token::Look::Partition, &Parcel::Token::look) > 0;
        if (entry.column < 0 || has(*row, -1) || grants)
            break;
    }
    Row& row = home == m_rows.rend() ? m_rows.emplace_back(Row{phase}) : *home;
    row.kind = kind.isEmpty() ? row.kind : kind;
    row.entries.push_back(std::move(entry));
}

qreal ExchangeLayout::leastWidth() const {
    return gutter() + aside() +
           (m_terse ? 180 : 194) * m_theme.growth() *
               static_cast<qreal>(std::max<std::size_t>(members.size(), 2));
}

qreal ExchangeLayout::columnWidth() const {
    return (size.width() - gutter() - aside() - 12) /
           static_cast<qreal>(std::max<std::size_t>(members.size(), 1));
}

qreal ExchangeLayout::xOf(int column) const {
    return std::round(column < 0 ? size.width() - aside() : gutter() + (column + 0.5) * columnWidth());
}

qreal ExchangeLayout::place(const Row& row, qreal top) {
    const auto first = std::ssize(cards);
    const bool alone = row.kind == "note" &&
                       std::ranges::count_if(row.entries, [](const Entry& e) { return e.column >= 0; }) == 1;
    qreal tallest = 0;
    for (const Entry& entry : row.entries) {
        const qreal room = entry.column < 0 ? aside() - 14
                           : alone          ? xOf(-1) - gutter() - 24
                                            : columnWidth() - 14;
        const Card& card =
            cards.emplace_back(Card{entry.event->id,
                                    Moment::of(*entry.event),
                                    entry.column,
                                    {entry.parcel,
                                     m_theme,
                                     {room, 130},
                                     m_terse ? ParcelLayout::Flow::Terse : ParcelLayout::Flow::Inline}});
        tallest = std::max(tallest, card.parcel.size().height());
    }
    const auto placed = std::span(cards).subspan(static_cast<std::size_t>(first));
    std::ranges::sort(placed, std::greater(), &Card::column);
    qreal bottom = top + tallest;
    bool inTheWay = false;
    for (Card& card : placed) {
        card.box = {QPointF(), card.parcel.size()};
        card.box.moveCenter({xOf(card.column), top + tallest / 2});
        if (card.column < 0)
            card.box.moveLeft(xOf(-1) + 8);
        else
            card.box.moveLeft(
                std::max(gutter() + 4, std::min(card.box.left(), xOf(-1) - card.box.width() - 12)));
        card.box.moveTopLeft(card.box.topLeft().toPoint());
        if (card.parcel.parcel().shape != Parcel::Shape::Note)
            card.track = std::exchange(inTheWay, true)
                             ? bottom += m_terse && bottom > top + tallest ? 0 : trackPitch
                             : card.box.center().y();
    }
    return bottom - top;
}

void ExchangeLayout::arrange(qreal width, qreal height) {
    qreal air = m_terse ? 3 : 5;
    for (const bool stretched : {false, true}) {
        cards.clear();
        phases.clear();
        size.setWidth(width);
        qreal y = heading;
        auto row = m_rows.begin();
        for (int phase = 0; phase < m_phases; ++phase) {
            const qreal top = y;
            for (y += air; row != m_rows.end() && row->phase == phase; ++row)
                y += place(*row, y) + air;
            y = std::max(y, top + 28);
            phases.emplace_back(0, top, width, y - top);
            y += 3;
        }
        size.setHeight(y);
        if (stretched || y >= height)
            return;
        air += std::min(12.0, std::floor((height - y) / static_cast<qreal>(std::ssize(m_rows) + m_phases)));
    }
}

} // namespace lab
