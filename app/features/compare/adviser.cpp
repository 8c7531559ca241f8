#include "app/features/compare/adviser.h"

#include "app/features/compare/advice_words.h"
#include "model/core/base/text.h"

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
    const LabSession& session = *m_lab->session();
    const World& world = session.world();
    const QString downtime = m_lab->sandbox()->downtime();
    std::size_t present = 0;
    int resting = 0;
    for (const Group& group : world.groups()) {
        present += whatif::presentConsumers(world, group.id).size();
        resting += group.state == GroupState::Stable && world.metrics().group(group.id).unreadPartitions == 0;
    }
    if (const std::tuple basis(session.revision(), world.actionsTaken(), present, resting, downtime);
        std::exchange(m_basis, basis) == basis)
        return;
    m_advice = whatif::adviseOn(world, session.history().scenario().timeline,
                                text::duration(downtime.toStdString()).value_or(0s));
    QVariantList items;
    for (const whatif::Advice& advice : m_advice) {
        QStringList fix;
        for (const whatif::Change& change : advice.remedy())
            fix << AdviceWords::step(change);
        const auto [title, text] = AdviceWords::of(advice, world);
        items << QVariantMap{{"title", title}, {"text", text}, {"fix", fix.join(u' ')}};
    }
    if (std::exchange(m_items, items) != items)
        emit changed();
}

QString Adviser::verdict(int index, Comparison* shown) const {
    if (index < 0 || index >= count() || !shown->ready() || shown->count() != 2)
        return {};
    const whatif::Advice& advice = m_advice[index];
    const Scorecard& card = shown->card();
    const TextTable::Row figures = ScoreWords::row(card, advice.harm);
    const auto worded = [](const TextTable::Cell& figure) {
        return figure.aside.isEmpty() ? figure.text : tr("%1 (%2 at worst)").arg(figure.text, figure.aside);
    };
    QStringList aside;
    for (const whatif::Change& change : m_aside)
        aside << ScoreWords::change(change);
    const QString outcome =
        (advice.strikes(card.scores.front()) && advice.isClearedIn(card.scores.back())
             ? tr("%1: %2 as it is, and %3 with the fix.")
             : tr("%1: %2 as it is, and %3 with the fix. Something else in "
                  "this setup gets in the way of the trial."))
            .arg(ScoreWords::name(advice.harm), worded(figures.front()), worded(figures.back()));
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
    proof.failing.scenario.title = proof.fixed.scenario.title =
        AdviceWords::of(m_advice[index], world).first.toStdString();
    m_aside = proof.aside;
    into->show(
        Scorecard{{tr("As it is"), tr("With the fix")}, {std::move(proof.failing), std::move(proof.fixed)}});
    return {};
}

} // namespace lab
