#include "app/features/course/judge.h"

#include "app/features/course/facts.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <algorithm>
#include <cmath>

namespace lab {

Figure Judge::value(const Expression& expression) const {
    switch (expression.kind) {
    case Expression::Kind::Number:
        return Figure::of(expression.number);
    case Expression::Kind::Duration:
        return {Figure::Kind::Duration, expression.number};
    case Expression::Kind::Word:
        return {Figure::Kind::Words, 0, {expression.name}};
    case Expression::Kind::None:
        return {};
    case Expression::Kind::Fact:
        return expression.name == "setting" ? setting(expression) : Facts::of(expression, m_history);
    case Expression::Kind::Function:
        return function(expression);
    case Expression::Kind::Operator:
        break;
    }
    // Both sides are always worked out, so that a slip in either shows.
    const Figure left = value(expression.operands.front());
    const Figure right = value(expression.operands.back());
    if (expression.name == "and" || expression.name == "or")
        return Figure::truth(expression.name == "and" ? left.holds() && right.holds()
                                                      : left.holds() || right.holds());
    return QStringLiteral("+-*/").contains(expression.name) ? calculate(expression, left, right)
                                                            : compare(expression, left, right);
}

QString Judge::text(const Prose& prose) const {
    const Prose::Version& version = prose.in({});
    QString result = version.words.first();
    for (qsizetype index = 1; index < version.words.size(); ++index)
        result += value(version.figures[index - 1]).toString() + version.words[index];
    return result;
}

bool Judge::meets(const Need& need) const {
    try {
        return holds(need.claim);
    } catch (const Diagnostic&) {
        return false;
    }
}

bool Judge::meetsAll(const std::vector<Need>& needs) const {
    return std::ranges::all_of(needs, [&](const Need& need) { return meets(need); });
}

Figure Judge::function(const Expression& call) const {
    const Expression& operand = call.operands.front();
    if (call.name == "before" || call.name == "after" || call.name == "at") {
        const auto labelled = m_others.labelled.find(call.arguments.value(0));
        const RunPtr run = call.name == "before"                 ? m_others.before
                           : call.name == "after"                ? m_others.after
                           : labelled != m_others.labelled.end() ? labelled->second
                                                                 : nullptr;
        if (!run)
            throw Diagnostic{call.line,
                             call.name == "at"
                                 ? tr("no step or variant up to here is called '%1'")
                                       .arg(Wording::excerpt(call.arguments.value(0).toStdString()))
                                 : tr("%1() cannot be used here").arg(call.name)};
        return Judge(*run, m_others).value(operand);
    }
    Figure figure = value(operand);
    if (call.name == "not")
        return Figure::truth(!figure.holds());
    if (call.name == "size")
        return Figure::of(static_cast<int>(figure.words.size()));
    if (call.name == "round")
        figure.number = std::round(figure.number);
    else if (figure.kind == Figure::Kind::Duration)
        figure.kind = Figure::Kind::Number;
    return figure;
}

Figure Judge::setting(const Expression& fact) const {
    const auto found = m_levers.find(fact.arguments.value(0));
    if (found == m_levers.end())
        throw Diagnostic{fact.line, tr("the lesson has no setting '%1'")
                                        .arg(Wording::excerpt(fact.arguments.value(0).toStdString()))};
    if (const auto number = text::wholeNumber(found->second.toStdString()))
        return Figure::of(*number);
    const auto length = text::duration(found->second.toStdString());
    return length ? Figure::of(*length) : Figure::of(found->second);
}

Figure Judge::compare(const Expression& operation, const Figure& left, const Figure& right) {
    using Kind = Figure::Kind;
    const QString& name = operation.name;
    const bool equality = name == "=" || name == "!=";
    if (left.kind == Kind::None || right.kind == Kind::None)
        return Figure::truth(equality && (left.kind == right.kind) == (name == "="));
    if ((left.kind == Kind::Words) != (right.kind == Kind::Words))
        throw Diagnostic{operation.line,
                         tr("'%1' cannot compare words with a number; size() counts words").arg(name)};
    if (left.kind != right.kind || (left.kind == Kind::Words ? !equality && name != "has" : name == "has"))
        throw Diagnostic{operation.line,
                         tr("'%1' cannot compare %2 with %3; a duration needs its unit, as in 0s")
                             .arg(name, left.toString(), right.toString())};
    if (name == "has")
        return Figure::truth(left.words.contains(right.words.join(u' ')));
    // Time runs in microseconds, and seconds in floating point do not add up exactly.
    const bool equal =
        std::abs(left.number - right.number) < 1e-7 && left.words.join(u' ') == right.words.join(u' ');
    if (equality)
        return Figure::truth(equal == (name == "="));
    return Figure::truth(equal ? name.endsWith(u'=') : (left.number < right.number) == name.startsWith(u'<'));
}

Figure Judge::calculate(const Expression& operation, const Figure& left, const Figure& right) {
    using Kind = Figure::Kind;
    const QString& name = operation.name;
    if (left.kind == Kind::None || right.kind == Kind::None || (name == "/" && right.number == 0))
        return {};
    const bool sum = name == "+" || name == "-";
    if (left.kind == Kind::Words || right.kind == Kind::Words || (sum && left.kind != right.kind))
        throw Diagnostic{operation.line,
                         tr("cannot work out %1 %2 %3").arg(left.toString(), name, right.toString())};
    if (sum)
        return {left.kind, name == "+" ? left.number + right.number : left.number - right.number};
    if (name == "*")
        return {left.kind == right.kind ? Kind::Number : Kind::Duration, left.number * right.number};
    return {right.kind == Kind::Duration ? Kind::Number : left.kind, left.number / right.number};
}

} // namespace lab
