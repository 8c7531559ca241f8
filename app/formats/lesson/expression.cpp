#include "app/formats/lesson/expression.h"

#include "app/formats/yaml_tree.h"
#include "app/words/secrets.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {
namespace {

class ExpressionParser {
    Q_DECLARE_TR_FUNCTIONS(Expression)

public:
    ExpressionParser(QString source, int line, EventPatterns& patterns)
        : m_source(std::move(source)), m_line(line), m_patterns(patterns) {}

    Expression whole() {
        // This also bounds the depth of the recursion.
        constexpr qsizetype longest = 600;
        if (m_source.size() > longest)
            refuse(tr("it is over %1 characters long").arg(longest));
        Expression result = binary(0);
        if (!rest().isEmpty())
            refuse(tr("'%1' was not expected").arg(rest()));
        return result;
    }

private:
    using Kind = Expression::Kind;

    Expression binary(std::size_t level) {
        // The loosest first.
        static const std::vector<QStringList> operators{
            {"or"}, {"and"}, {"!=", "<=", ">=", "=", "<", ">", "has"}, {"+", "-"}, {"*", "/"}};
        if (level == operators.size())
            return atom();
        if (level == 2 && take("not"))
            return {.kind = Kind::Function, .name = "not", .operands = {binary(level)}, .line = m_line};
        Expression left = binary(level + 1);
        for (;;) {
            const auto found =
                std::ranges::find_if(operators[level], [&](const QString& o) { return take(o); });
            if (found == operators[level].end())
                return left;
            Expression both{.kind = Kind::Operator, .name = *found, .line = m_line};
            both.operands.push_back(std::move(left));
            both.operands.push_back(binary(level + 1));
            left = std::move(both);
        }
    }

    Expression atom() {
        static const QRegularExpression number("^\\d+(\\.\\d+)?([a-z]*)");
        static const QRegularExpression name("^[a-z_]+");
        if (take("("))
            return closed(binary(0));
        if (rest().startsWith(u'\''))
            return {.kind = Kind::Word, .name = quoted(), .line = m_line};
        if (const auto match = number.match(rest()); match.hasMatch()) {
            m_at += match.capturedLength();
            if (match.captured(2).isEmpty())
                return {.kind = Kind::Number, .number = match.captured().toDouble(), .line = m_line};
            const auto length = text::duration(match.captured().toStdString());
            if (!length)
                refuse(tr("'%1' is not a duration").arg(match.captured()));
            return {.kind = Kind::Duration,
                    .number = std::chrono::duration<double>(*length).count(),
                    .line = m_line};
        }
        const QString word = name.match(rest()).captured();
        if (word.isEmpty())
            refuse(rest().isEmpty() ? tr("it ends too soon")
                                    : tr("'%1' was not expected; a word needs single quotes").arg(rest()));
        m_at += word.size();
        return word == "none" ? Expression{.line = m_line} : call(word);
    }

    Expression call(const QString& name) {
        static const QStringList functions{"before", "after", "at", "round", "seconds", "size"};
        Expression result{
            .kind = functions.contains(name) ? Kind::Function : Kind::Fact, .name = name, .line = m_line};
        if (result.kind == Kind::Function) {
            expect("(");
            if (name == "at") {
                result.arguments << argument();
                expect(",");
            }
            result.operands.push_back(binary(0));
            return closed(result);
        }
        if (!take("("))
            return result;
        do
            result.arguments << argument();
        while (take(","));
        expect(")");
        if (name == "count" || name == "first" || name == "last") {
            // People put commas between the fields.
            if (m_patterns.version > 1)
                result.arguments = {result.arguments.join(u' ')};
            result.events = m_patterns.read(result.arguments.first(), m_line);
        }
        return result;
    }

    /// Names such as orders-0 need no quotes here.
    QString argument() {
        static const QRegularExpression bare("^[^,()]*");
        if (rest().startsWith(u'\''))
            return quoted();
        const QString word = bare.match(rest()).captured();
        m_at += word.size();
        return word.trimmed();
    }

    QString quoted() {
        const qsizetype end = m_source.indexOf(u'\'', m_at + 1);
        if (end < 0)
            refuse(tr("a quote is not closed"));
        const qsizetype begin = std::exchange(m_at, end + 1) + 1;
        return m_source.sliced(begin, end - begin);
    }

    Expression closed(Expression inside) {
        expect(")");
        return inside;
    }

    void expect(const QString& token) {
        if (!take(token))
            refuse(tr("'%1' is missing").arg(token));
    }

    bool take(const QString& token) {
        const QString ahead = rest();
        const bool runsOn = token[0].isLetter() && ahead.size() > token.size() &&
                            (ahead[token.size()].isLetter() || ahead[token.size()] == u'_');
        if (!ahead.startsWith(token) || runsOn)
            return false;
        m_at += token.size();
        return true;
    }

    QString rest() {
        while (m_at < m_source.size() && m_source[m_at].isSpace())
            ++m_at;
        return m_source.sliced(m_at);
    }

    [[noreturn]] void refuse(QString cause) const {
        if (secrets::cutOff(m_source) != m_source)
            cause = tr("it seems to hold a secret, so the rest is not shown");
        throw Diagnostic{m_line,
                         tr("cannot read '%1': %2").arg(Wording::excerpt(m_source.toStdString()), cause)};
    }

    QString m_source;
    int m_line;
    EventPatterns& m_patterns;
    qsizetype m_at = 0;
};

} // namespace

bool Expression::readsTheRun() const {
    return kind == Kind::Fact || std::ranges::any_of(operands, &Expression::readsTheRun);
}

Expression parseExpression(const QString& source, int line, EventPatterns& patterns) {
    return ExpressionParser(source, line, patterns).whole();
}

} // namespace lab
