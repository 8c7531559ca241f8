#include "app/views/stage/group_presenter.h"

#include "app/views/stage/coordinator_presenter.h"
#include "app/words/phase_words.h"
#include "app/words/wording.h"

namespace lab {

namespace {

/// A plain poll loop under steady traffic keeps its stage simple.
bool goesBeyondBasics(const Snapshot& snapshot, GroupId id) {
    const Setup& setup = snapshot.setup();
    for (ProducerId each{0}; each.index < setup.producers().count(); ++each.index)
        if (snapshot.rateOf(each) != setup.producers()[each].rate)
            return true;
    return snapshot.groups[id].replicas || snapshot.groups[id].slower != 1 ||
           std::ranges::any_of(setup.groups()[id].consumers, [&](ConsumerId consumer) {
               const auto& client = snapshot.consumers[consumer].client;
               return client && (client->config->container || client->config->rdkafka || client->app.spread ||
                                 client->app.queueLimit > 0);
           });
}

} // namespace

GroupFields GroupPresenter::describe(const Snapshot& snapshot, const GroupSnapshot& group,
                                     const Theme& theme) {
    const GroupSetup& setup = snapshot.setup().groups()[group.id];
    GroupFields fields{.id = group.id.index, .name = qs(setup.name)};
    QStringList details{qs(group.assignor)};
    for (const ConsumerId id : setup.consumers)
        if (const auto& client = snapshot.consumers[id].client;
            client && (client->config->container || client->config->rdkafka))
            if (const char* label = client->config->container ? "Spring" : "librdkafka";
                !details.contains(label))
                details << label;
    if (group.mixed())
        details.prepend(tr("%1 of %2 on KIP-848")
                            .arg(std::ranges::count(group.members(), false, &MemberSnapshot::classic))
                            .arg(group.members().size()));
    if (group.replicas)
        details << QStringLiteral("%1 × %2")
                       .arg(qs(name(snapshot.setup().kubernetesConfig(group.id).kind)))
                       .arg(*group.replicas);
    if (group.slower != 1)
        details.prepend(group.slower == 0 ? tr("downstream is down")
                                          : tr("downstream %1× slower").arg(group.slower));
    details.removeAll(QString());
    fields.detail = details.join(" · ");
    fields.style = static_cast<int>(styleOf(snapshot, group.id));
    fields.switching = group.switching;
    fields.share = group.share();
    const auto isStatic = [&](ConsumerId id) {
        return snapshot.setup().consumers()[id].settings.config.contains("group.instance.id");
    };
    fields.allStatic = setup.consumers.empty() ? setup.defaults.config.contains("group.instance.id")
                                               : std::ranges::all_of(setup.consumers, isStatic);
    const bool classic = snapshot.protocolOf(group.id) == GroupProtocol::Classic;
    fields.coordinatorDown = group.coordinatorDown();
    if (const BrokerId broker = group.coordinator ? group.coordinator->broker : noBroker;
        group.generation < 0 || snapshot.source == Source::Samples)
        fields.coordinator = classic ? tr("classic protocol") : "KIP-848";
    else if (!group.coordinator)
        fields.coordinator =
            (group.classic() ? tr("generation %1") : tr("group epoch %1")).arg(group.generation);
    else if (broker == noBroker)
        fields.coordinator = tr("no broker has it");
    else if (fields.coordinatorDown)
        fields.coordinator = tr("broker %1 is down").arg(broker);
    else
        fields.coordinator =
            (group.classic() ? tr("broker %1 · generation %2") : tr("broker %1 · group epoch %2"))
                .arg(broker)
                .arg(group.generation);
    if (!group.classic() && group.state != GroupState::Empty && snapshot.source <= Source::Recording)
        fields.target = tr("target of epoch %1").arg(group.assignmentEpoch);
    for (const GroupState state :
         {GroupState::Empty, classic ? GroupState::PreparingRebalance : GroupState::Assigning,
          classic ? GroupState::CompletingRebalance : GroupState::Reconciling, GroupState::Stable})
        if (!group.coordinator)
            fields.states << qs(name(state));
    fields.state = qs(name(group.state));
    const bool stable = group.state == GroupState::Stable;
    const bool empty = group.state == GroupState::Empty;
    fields.stateColor = stable ? theme.stable : empty ? theme.text : theme.rebalancing;
    fields.stateFill = stable ? theme.stableFill : empty ? theme.sunken : theme.rebalancingFill;
    if (group.coordinator) {
        CoordinatorPresenter(snapshot, group, theme).fill(fields);
    }
    return fields;
}

RebalanceStyle GroupPresenter::styleOf(const Snapshot& snapshot, GroupId id) {
    // Halfway through an upgrade it is still eager.
    const GroupSetup& group = snapshot.setup().groups()[id];
    const auto styleIn = [](const Settings& settings) {
        return resolveConsumerConfig(settings.config, settings.app).style();
    };
    RebalanceStyle style = group.consumers.empty() ? styleIn(group.defaults) : RebalanceStyle::Consumer;
    const Settings* last = nullptr;
    for (const ConsumerId consumer : group.consumers) {
        // Most have the same settings, and comparing those is cheaper than reading them.
        const Settings& settings = snapshot.setup().consumers()[consumer].settings;
        if (!last || last->config != settings.config)
            style = std::min(style, styleIn(settings));
        last = &settings;
    }
    return style;
}

void GroupPresenter::addTotals(GroupFields& fields, const Snapshot& snapshot, GroupId id) {
    const auto fates = snapshot.fates(id);
    if (!fates || snapshot.source == Source::Samples)
        return;
    const RecordTotals totals = fates->totals();
    const auto ifAny = [](const QString& text, std::int64_t count) {
        return count > 0 ? text.arg(Names::number(count)) : QString();
    };
    fields.footer = true;
    fields.processed =
        tr("%1 processed · %2 pending").arg(Names::number(totals.processed), Names::number(totals.pending));
    if (const auto& delay = snapshot.groups[id].delay; delay && goesBeyondBasics(snapshot, id))
        fields.delay = tr("delay %1 · p99 %2 · worst %3")
                           .arg(Wording::roughly(delay->median), Wording::roughly(delay->p99),
                                Wording::roughly(delay->worst));
    if (const std::int64_t late = snapshot.metrics.group(id).outOfOrder; snapshot.groups[id].share())
        fields.delay = ifAny(tr("%1 out of order"), late);
    fields.duplicates =
        ifAny(totals.duplicates == 1 ? tr("%1 duplicate") : tr("%1 duplicates"), totals.duplicates);
    fields.lost = ifAny(tr("%1 lost"), totals.lost);
    fields.skipped = ifAny(tr("%1 skipped"), totals.skipped);
}

void GroupPresenter::addPhases(GroupFields& fields, const Snapshot& snapshot,
                               const std::optional<RebalanceStory>& story) {
    const Moment now = snapshot.moment;
    const bool over = story && story->overAt(now);
    const int current = story ? story->phaseAt(now) : -1;
    const auto style = story ? story->style : static_cast<RebalanceStyle>(fields.style);
    for (const RebalanceStory::Phase& phase : story ? story->phases : RebalanceStory::usualPhases(style)) {
        const auto index = std::ssize(fields.phaseRows);
        fields.phaseRows.push_back({PhaseWords::name(phase), PhaseWords::meaning(phase.kind, style),
                                    static_cast<int>(phase.kind), phase.round,
                                    phase.start && (over || index < current), !over && index == current});
    }
    fields.rebalancing = current >= 0 && !over;
    fields.phaseNote =
        fields.rebalancing ? PhaseWords::waiting(story->phases[current].kind, snapshot, story->group)
        : over             ? tr("ended at %1")
                     .arg(Wording::countdown(std::chrono::floor<std::chrono::seconds>(story->end->time)))
               : tr("no rebalance yet");
}

void GroupPresenter::addSuccession(GroupFields& fields, const Run& run) {
    constexpr Time news = 20s;
    constexpr std::size_t mostEvents = 300;
    const std::size_t end = run.eventsSoFar();
    for (std::size_t at = end;
         at > 0 && end - at < mostEvents && run.now() - run.events()[at - 1].time <= news; --at)
        if (const auto* moved = run.events()[at - 1].as<event::CoordinatorMoved>();
            moved && moved->group.index == fields.id) {
            fields.succession = moved->from == noBroker || fields.coordinatorDown
                                    ? QString()
                                    : tr("took over from broker %1").arg(moved->from);
            return;
        }
}

void GroupPresenter::addTrouble(GroupFields& fields, const Snapshot& snapshot) {
    const auto inTrouble = [](const Tile& tile) { return tile.look == Tile::Look::Trouble; };
    fields.troubled = std::ranges::any_of(fields.tiles, inTrouble);
    const auto idle = std::ranges::count(fields.tiles, Tile::Look::Idle, &Tile::look);
    fields.trouble = fields.troubled ? troubleAmong(fields.tiles)
                     : idle > 0
                         ? tr("%1 work, and %2 are idle.").arg(std::ssize(fields.tiles) - idle).arg(idle)
                         : tr("All %1 work.").arg(fields.tiles.size());
    const auto restarted = std::ranges::count_if(fields.tiles, [&](const Tile& tile) {
        const ConsumerSnapshot& consumer = snapshot.consumers[ConsumerId{tile.id}];
        return consumer.pod ? consumer.pod->restarts > 0 : consumer.incarnation > 1;
    });
    if (restarted > 0 && !fields.troubled)
        fields.trouble = tr("%1 Restarted so far: %2.").arg(fields.trouble, QString::number(restarted));
}

} // namespace lab
