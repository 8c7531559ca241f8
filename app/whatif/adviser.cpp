#include "app/whatif/adviser.h"

#include "app/formats/wording.h"
#include "app/session/names.h"
#include "model/base/text.h"

namespace lab {

void Adviser::setSource(Lab* source) {
    if (m_lab) {
        m_lab->session()->disconnect(this);
        m_lab->sandbox()->disconnect(this);
    }
    m_lab = source;
    m_basis = {};
    m_advice.clear();
    m_items.clear();
    if (source) {
        connect(source->session(), &Session::published, this, &Adviser::refresh);
        connect(source->sandbox(), &Sandbox::downtimeChanged, this, &Adviser::refresh);
        refresh();
    }
    emit changed();
}

void Adviser::refresh() {
    const Session& session = *m_lab->session();
    const World& world = session.world();
    const QString downtime = m_lab->sandbox()->downtime();
    std::size_t present = 0;
    for (const Group& group : world.groups())
        present += whatif::presentConsumers(world, group.id).size();
    if (const std::tuple basis(session.revision(), world.actionsTaken(), present, downtime);
        std::exchange(m_basis, basis) == basis)
        return;
    m_advice = whatif::adviseOn(world, session.history().scenario().timeline,
                                text::duration(downtime.toStdString()).value_or(0s));
    QVariantList items;
    for (const whatif::Advice& advice : m_advice) {
        QStringList fix;
        for (const whatif::Change& change : advice.fix)
            fix << ScoreWords::change(change);
        const auto [title, text] = wordsFor(advice, world);
        items << QVariantMap{{"title", title}, {"text", text}, {"fix", fix.join(u'\n')}};
    }
    if (std::exchange(m_items, items) != items)
        emit changed();
}

std::pair<QString, QString> Adviser::wordsFor(const whatif::Advice& advice, const World& world) {
    using Kind = whatif::Advice::Kind;
    const QString group = Wording::excerpt(world.setup().groups()[advice.group].name);
    const QString count = Names::number(advice.count);
    const QString limit = Names::number(advice.limit);
    const QString length = Wording::duration(advice.length);
    const QString allowed = Wording::duration(advice.allowed);
    const auto perSecond = [](Rate rate) {
        const Rate unit = rate < oneRecordPerSecond         ? 1000
                          : rate < 100 * oneRecordPerSecond ? 100'000
                                                            : oneRecordPerSecond;
        return Names::rate(rate / unit * unit);
    };
    switch (advice.kind) {
    case Kind::SlowBatch:
        return {tr("A full batch outlasts the poll interval"),
                tr("In %1, a batch of %2 takes %3, and max.poll.interval.ms allows %4. With a backlog, the "
                   "consumer drops out of the group, and its records are processed again.")
                    .arg(group, count, length, allowed)};
    case Kind::IdleConsumers:
        return {tr("Some consumers sit idle"), tr("%1 has %2 members, and partitions for only %3. The others "
                                                  "can stand by, but add no throughput.")
                                                   .arg(group, count, limit)};
    case Kind::RangeLeavesIdle:
        return {
            tr("The range assignor leaves consumers idle"),
            tr("It deals out each topic apart, so only %3 of the %2 members of %1 get a partition, though "
               "there are enough for all.")
                .arg(group, count, limit)};
    case Kind::SlowStaticRestart:
        return {
            tr("A restart outlasts the static session"),
            tr("In %1, a restart takes %2, and the session ends after %3. The group waits in vain, and then "
               "rebalances twice. A longer session also makes a crash go unnoticed for longer.")
                .arg(group, length, allowed)};
    case Kind::CommitAheadOfWorkers:
        return {
            tr("Commits run ahead of the workers"),
            tr("%1 commits what the poll thread has handed to its workers, finished or not. A crash loses "
               "what is still in their queue. The fix costs their throughput.")
                .arg(group)};
    case Kind::CommitBeforeProcessing:
        return {tr("A crash loses the batch in hand"),
                tr("%1 commits each batch before processing it. The fix trades lost records for duplicates.")
                    .arg(group)};
    case Kind::NoCommits:
        return {tr("Nothing is ever committed"),
                tr("After any restart or rebalance, %1 cannot go on from where it was.").arg(group)};
    case Kind::SkippedBatch:
        return {tr("One error loses the rest of its batch"),
                tr("%1 swallows an exception and polls again, and the next commit passes the records that it "
                   "did not get to.")
                    .arg(group)};
    case Kind::Overloaded:
        return {tr("The group cannot keep up"),
                tr("%1 is sent %2 records a second, and can process %3. Its lag grows without end.")
                    .arg(group, perSecond(advice.count), perSecond(advice.limit))};
    case Kind::LatestSkipsNewPartitions:
        break;
    }
    return {tr("New partitions begin with a gap"),
            tr("With auto.offset.reset=latest, %1 skips what is written to a new partition before it notices "
               "that partition, which can take %2.")
                .arg(group, length)};
}

QString Adviser::verdict(int index, Comparison* shown) const {
    if (index < 0 || index >= count() || !shown->ready() || shown->count() != 2)
        return {};
    const whatif::Outcome harm = m_advice[index].harm;
    const std::int64_t failing = shown->card().scores.front()[harm];
    const std::int64_t fixed = shown->card().scores.back()[harm];
    const auto fails = [&](std::int64_t value) {
        return harm == whatif::Outcome::CatchUp ? value == whatif::unbounded : value > 0;
    };
    QStringList aside;
    for (const whatif::Change& change : m_aside)
        aside << ScoreWords::change(change);
    const QString outcome =
        (fails(failing) && !fails(fixed) ? tr("%1: %2 as it is, and %3 with the fix.")
                                         : tr("%1: %2 as it is, and %3 with the fix. Something else in "
                                              "this setup gets in the way of the trial."))
            .arg(ScoreWords::name(harm), ScoreWords::value(harm, failing), ScoreWords::value(harm, fixed));
    return aside.empty()
               ? outcome
               : outcome + u' ' +
                     tr("To keep the other risks out of it, both runs have %1.").arg(aside.join(", "));
}

QString Adviser::prove(int index, Comparison* into) {
    if (index < 0 || index >= count() || !m_lab)
        return tr("That advice no longer applies.");
    const World& world = m_lab->session()->world();
    whatif::Proof proof = whatif::proofOf(m_advice[index], m_advice, world);
    if (proof.problem)
        return tr("The fix cannot be run: %1.").arg(ScoreWords::problem(*proof.problem));
    proof.failing.title = proof.fixed.title = wordsFor(m_advice[index], world).first.toStdString();
    m_aside = proof.aside;
    into->show(std::vector<Variant>{{tr("As it is"), std::move(proof.failing)},
                                    {tr("With the fix"), std::move(proof.fixed)}});
    return {};
}

} // namespace lab
