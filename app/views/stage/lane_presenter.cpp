#include "app/views/stage/lane_presenter.h"

#include "app/words/captions.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

namespace lab {
namespace {

/// A response stays in view this long, or at real speed nobody would see it.
constexpr Time responseLingers = 1200ms;
constexpr Time exceptionLingers = 10s;
/// A heartbeat takes milliseconds; its pulse is drawn over this long.
constexpr Time pulseLasts = 600ms;
constexpr std::size_t mostRecentEvents = 2'000;

/// The assignment is the news, not the offsets that are fetched right after it.
bool isMinor(const Header& header) {
    return header.api == Api::OffsetFetch || header.api == Api::ListOffsets;
}

qreal share(Time part, Time whole) {
    return static_cast<qreal>(part.count()) / static_cast<qreal>(whole.count());
}

} // namespace

LanePresenter::LanePresenter(const Run& run, bool labelRoutine, const Theme& theme)
    : m_snapshot(run.snapshot()), m_theme(theme), m_maker(run, theme), m_nextEvent(nextEventId(run)) {
    m_lanes.resize(m_snapshot.consumers.size());
    addRecent(run);
    for (const Flight& flight : m_snapshot.flights) {
        const Message& message = flight.message;
        const Header& header = message.header;
        if (isAboutRecords(header.api) || (header.routine && !labelRoutine))
            continue;
        const qreal way = share(m_snapshot.now() - message.sentAt, flight.arrivesAt - message.sentAt);
        Lane& lane = m_lanes[header.client.consumer];
        lane.requestIsMinor = lane.requestIsMinor || isMinor(header);
        (header.isResponse ? lane.response : lane.request) =
            describe(header, message.body, header.isResponse ? 1 - way : way);
    }
}

void LanePresenter::addRecent(const Run& run) {
    const std::size_t end = run.eventsSoFar();
    const Time now = m_snapshot.now();
    for (std::size_t at = end; at > 0 && end - at < mostRecentEvents; --at) {
        const Event& event = run.events()[at - 1];
        if (event.time < now - exceptionLingers)
            break;
        if (const auto* thrown = event.as<event::ExceptionThrown>();
            thrown && !thrown->onlyLogged && !thrown->fatal)
            m_lanes[thrown->consumer].exception = thrown->exception;
        if (const auto* failed = event.as<event::RecordFailed>(); failed && failed->reaction > OnError::Close)
            m_lanes[failed->consumer].exception = Exception::Runtime;
        const auto* sent = event.as<event::MessageSent>();
        if (!sent || event.time < now - responseLingers)
            continue;
        const Header& header = sent->message->header;
        // What a member of KIP-848 reports is the news, and its answer only acknowledges that.
        if (const auto* beat = std::get_if<ConsumerGroupHeartbeatRequest>(&sent->message->body);
            beat && beat->owned && beat->identity.generation > joinEpoch &&
            !m_lanes[header.client.consumer].request.shown) {
            MessageFields& request = m_lanes[header.client.consumer].request = describe(header, *beat, 1);
            request.faded = true;
        }
        if (!header.isResponse)
            continue;
        MessageFields& response = m_lanes[header.client.consumer].response;
        if (!response.shown && !isMinor(header)) {
            response = describe(header, sent->message->body, 0);
            response.faded = true;
        }
    }
}

void LanePresenter::fill(ConsumerFields& card, const MemberSnapshot* member) const {
    const ConsumerId id{card.id};
    const Lane& lane = m_lanes[id];
    card.sent = lane.request;
    card.answered = lane.response;
    const auto remark = [](MessageFields& message, const QString& text) {
        message.note = text;
        message.parcel.cargo = {{.text = text}};
    };
    if (member && member->heldRequest && !card.sent.shown) {
        card.sent = describe(*member->heldRequest, {}, 1);
        remark(card.sent, tr("held"));
    }
    // Once the next request is on its way, an old answer would only confuse.
    if (card.answered.faded && card.sent.shown && !card.sent.faded && card.sent.progress > 0 &&
        !lane.requestIsMinor)
        card.answered = {};
    if (lane.exception && card.problem.isEmpty()) {
        card.problem = qs(name(*lane.exception));
        card.explanation = *lane.exception == Exception::Runtime
                               ? tr("A record threw, and the application caught it.")
                               : Captions::explain(*lane.exception);
    }
    const auto& client = m_snapshot.consumers[id].client;
    for (const auto& stall : client ? client->unanswered : std::vector<ClientSnapshot::Unanswered>{}) {
        if (isAboutRecords(stall.header.api) || !card.cut.isEmpty())
            continue;
        MessageFields& pill = stall.header.isResponse ? card.answered : card.sent;
        pill = describe(stall.header, {}, 0.5);
        remark(pill, tr("has not arrived"));
        pill.parcel.fill = m_theme.dangerFill;
        pill.parcel.ink = m_theme.danger;
    }
    // What is dropped gets no further than the gap in the lane.
    if (!card.cut.isEmpty()) {
        card.sent.progress = std::min(card.sent.progress, 0.0);
        card.answered.progress = 1;
        card.answered.shown = card.answered.shown && !card.answered.faded;
    }

    // There and back.
    const Time last = client ? client->lastHeartbeat : Time::min();
    const bool pulsing = last > m_snapshot.now() - pulseLasts && !card.sent.shown && !card.answered.shown;
    card.pulse = pulsing ? 1 - std::abs(1 - 2 * share(m_snapshot.now() - last, pulseLasts)) : -1;
    if (pulsing && !card.cut.isEmpty())
        card.pulse = 0.3 * share(m_snapshot.now() - last, pulseLasts);
}

MessageFields LanePresenter::describe(const Header& header, const Body& body, qreal progress) const {
    Parcel parcel = m_maker.of(header, body, m_nextEvent);
    return {true, parcel.title, parcel.contents(), header.isResponse, progress, false, std::move(parcel)};
}

} // namespace lab
