#include "app/features/course/exercise.h"

#include <algorithm>

namespace lab {

Exercise::Moves Exercise::blank() const {
    Moves moves(m_step.items.size(), m_step.kind == LessonStep::Kind::Mark ? 0 : noMove);
    return moves;
}

Exercise::Moves Exercise::moved(Moves moves, int item, int member) const {
    const int before = moves.at(item);
    if (m_step.kind == LessonStep::Kind::Mark) {
        moves[item] = 1 - before;
    } else if (m_step.kind == LessonStep::Kind::Deal) {
        moves[item] = member;
    } else if (before == noMove) {
        moves[item] = std::ranges::max(moves) + 1;
    } else {
        for (int& place : moves)
            place -= place > before ? 1 : 0;
        moves[item] = noMove;
    }
    return moves;
}

Exercise::Moves Exercise::order() const {
    const History& history = m_take.after->history;
    std::vector<std::size_t> positions;
    for (const ExerciseItem& item : m_step.items) {
        std::size_t at = m_take.before->history.eventsSoFar();
        while (at < history.eventsSoFar() &&
               !item.event->matches(history.events()[at], history.world().setup()))
            ++at;
        if (at >= history.eventsSoFar())
            throw Diagnostic{item.text.line, tr("this does not happen during the step")};
        if (std::ranges::count(positions, at) > 0)
            throw Diagnostic{item.text.line, tr("this is the same event as another item")};
        positions.push_back(at);
    }
    Moves places;
    for (const std::size_t at : positions)
        places.push_back(static_cast<int>(
            std::ranges::count_if(positions, [&](std::size_t other) { return other < at; })));
    return places;
}

Exercise::Moves Exercise::key() const {
    if (m_step.kind == LessonStep::Kind::Order)
        return order();
    Moves moves;
    for (const ExerciseItem& item : m_step.items) {
        const Figure fact = Judge(*m_take.after, m_take).value(item.fact);
        moves.push_back(m_step.kind == LessonStep::Kind::Mark
                            ? int{fact.holds()}
                            : static_cast<int>(m_step.members.indexOf(fact.words.value(0))));
        if (moves.back() < 0)
            throw Diagnostic{item.text.line,
                             tr("at the step's end, none of those consumers owns %1").arg(item.text.plain())};
    }
    return moves;
}

bool Exercise::isMetBy(const Deed& deed) const {
    return deed.kind == Deed::Kind::Answer &&
           (m_step.isExercise() ? deed.moves == key() : m_step.answers.at(deed.pick).right);
}

QStringList Exercise::items() const {
    QStringList texts;
    for (const ExerciseItem& item : m_step.items)
        texts << Judge(*m_take.before, m_take).text(item.text);
    return texts;
}

QString Exercise::keyInWords() const {
    const Moves moves = key();
    const QStringList texts = items();
    const auto thoseWith = [&](int move) {
        QStringList found;
        for (int item = 0; item < texts.size(); ++item)
            if (moves[item] == move)
                found << texts[item];
        return found.empty() ? tr("none") : found.join(", ");
    };
    if (m_step.kind == LessonStep::Kind::Mark)
        return thoseWith(1);
    const bool order = m_step.kind == LessonStep::Kind::Order;
    QStringList parts;
    for (int move = 0; move < (order ? texts : m_step.members).size(); ++move)
        parts << (order ? thoseWith(move) : m_step.members[move] + ": " + thoseWith(move));
    return parts.join(order ? " → " : " · ");
}

} // namespace lab
