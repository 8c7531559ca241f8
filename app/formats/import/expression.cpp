#include "app/formats/import/expression.h"

#include "app/words/secrets.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

constexpr qsizetype longestExpression = 2000;

/// Calls `visit` with the place of each character outside strings and brackets, until that returns true.
/// Returns that place, or else that of a bracket that closes too early, or the end.
qsizetype scan(const QString& text, qsizetype from, const std::function<bool(qsizetype)>& visit) {
    const qsizetype end = std::min(text.size(), from + longestExpression);
    int depth = 0;
    QChar quote;
    for (qsizetype at = from; at < end; ++at) {
        const QChar c = text.at(at);
        if (!quote.isNull()) {
            at += c == u'\\' ? 1 : 0;
            quote = c == quote ? QChar() : quote;
        } else if (QStringView(u"\"'`").contains(c)) {
            quote = c;
        } else if (QStringView(u"([{").contains(c)) {
            ++depth;
        } else if (QStringView(u")]}").contains(c) ? --depth < 0 : depth == 0 && visit(at)) {
            return at;
        }
    }
    return end;
}

/// The last of these signs outside strings and brackets, or -1.
qsizetype lastSign(const QString& expression, QStringView signs) {
    qsizetype last = -1;
    scan(expression, 0, [&](qsizetype at) {
        last = at > 0 && signs.contains(expression.at(at)) ? at : last;
        return false;
    });
    return last;
}

struct Rewrite {
    QRegularExpression whole;
    const char* simpler;
};

/// Each leaves the value as it is. Lengths of time become milliseconds.
const std::vector<Rewrite>& rewrites() {
    // clang-format off
    static const std::vector<Rewrite> all = [] {
        const QString inner = R"re(((?:[^()"]++|"[^"]*"|\((?-1)\))*+))re";
        std::vector<Rewrite> list;
        for (const auto& [pattern, simpler] : std::initializer_list<std::pair<QString, const char*>>{
            {R"re((?:[\w.]*\.)?(?:getenv|Getenv|environ\.get|GetEnvironmentVariable|getEnv|getenv\(\)\.getOrDefault|getProperty)\(\s*["']([\w.-]+)["']\s*(?:,\s*["']?([^"'()]*)["']?\s*\)|\)\s*(?:\?:|\?\?|or|\|\|)\s*["']?([^"'()]*)["']?))re", "\"${\\1:\\2\\3}\""},
            {R"re(process\.env\.(\w+)\s*(?:\?\?|\|\|)\s*["']?([^"'()]*)["']?)re", "\"${\\1:\\2}\""},
            {R"(\((?:int|long|Integer|String)\)\s*(.+))", "\\1"},
            {R"((?:(?:String|Integer|Long|Boolean)\.(?:valueOf|toString|parse\w+)|str|int|int32|int64|Number|parseInt|strconv\.Itoa|time\.Duration)?\()" + inner + R"(\))", "\\1"},
            {R"((.+)\.(?:[tT]oString\(\)|toInt\(\)|toLong\(\)|toMillis\(\)|Milliseconds\(\)|TotalMilliseconds|inWholeMilliseconds|name\(\)|toLowerCase\([\w.]*\)|lowercase\(\)))", "\\1"},
            {R"((?:[\w.]+\.)?(\w+)(?:\.class|::class)(?:\.\w+(?:\(\))?)*)", "\"\\1\""},
            {R"((?:Duration\.of|TimeSpan\.From)(Milli|Second|Minute|Hour)\w*\()" + inner + R"(\))", "(\\2) * time.\\1"},
            {R"((?:TimeUnit\.)?(SECOND|MINUTE|HOUR)S\.toMillis\()" + inner + R"(\))", "(\\2) * time.\\1"},
            {R"((\d+)\.(second|minute|hour)s)", "\\1 * time.\\2"},
            {R"((?i)time\.milli(?:second)?)", "1"},
            {R"((?i)time\.second)", "1000"},
            {R"((?i)time\.minute)", "60000"},
            {R"((?i)time\.hour)", "3600000"},
            {R"((?:Boolean\.)?(?:TRUE|True|true))", "\"true\""},
            {R"((?:Boolean\.)?(?:FALSE|False|false))", "\"false\""},
            {R"((?:\w+\.)*(?:AutoOffsetReset|OffsetReset(?:Strategy)?|PartitionAssignmentStrategy|GroupProtocol|AckMode)\.(\w+))", "\"\\1\""},
            {R"([^"]*BalanceStrategy(Sticky|Range|RoundRobin)(?:\(\))?\}?)", "\"\\1\""},
            {R"((sarama\.Offset\w+|kafka\.(?:First|Last)Offset|\w+PartitionAssignor))", "\"\\1\""}})
            list.push_back({QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::DotMatchesEverythingOption), simpler});
        return list;
    }();
    // clang-format on
    return all;
}

} // namespace

Expressions::Expressions(const QString& code) : m_text(code) {
    static const QRegularExpression stringOrComment(
        R"re((?s)("""(?:.*?)"""|'{3}(?:.*?)'{3}|/\*(?:.*?\*/|.*)|(?://|(?<!\S)#)[^\n]*+)|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')re");
    for (const QRegularExpressionMatch& match : stringOrComment.globalMatch(code))
        for (qsizetype at = match.capturedStart(1); at < match.capturedEnd(1); ++at)
            m_text[at] = code.at(at) == u'\n' ? u'\n' : u' ';
    // A field of Spring's has its value in the annotation before it.
    static const QRegularExpression assignment(
        R"re((?m)(?:^|[;{])[ \t]*+(?:\w+ ++(?!(?:int\d*|string) *=))*?(?<name>\w++)(?: *: *[\w?]+| (?:int\d*|string))? *:?=(?!=)|)re"
        R"re(@Value\((?<value>)"[^"\n]*"\)\s*(?:\w+ +)*(?<field>\w+)\s*[;:,)=])re");
    for (const QRegularExpressionMatch& match : assignment.globalMatch(m_text)) {
        const bool injected = match.hasCaptured("field");
        m_assignments.insert(match.captured(injected ? "field" : "name"),
                             injected ? match.capturedStart("value") : match.capturedEnd());
    }
}

QString Expressions::expressionAt(qsizetype from) const {
    const qsizetype end = scan(m_text, from, [&](qsizetype at) {
        if (m_text.at(at) != u'\n')
            return m_text.at(at) == u',' || m_text.at(at) == u';';
        // An expression goes on over a line that ends, or before one that begins, with a sign.
        const QStringView before = QStringView(m_text).sliced(from, at - from).trimmed();
        const QStringView after = QStringView(m_text).mid(at, 200).trimmed();
        return !before.isEmpty() && !QStringView(u"+*=").contains(before.back()) && !after.startsWith(u'+') &&
               !after.startsWith(u'*');
    });
    return m_text.mid(from, end - from);
}

std::vector<std::pair<qsizetype, QString>> Expressions::itemsAt(qsizetype bracket) const {
    std::vector<std::pair<qsizetype, QString>> items;
    for (qsizetype from = bracket + 1; from < m_text.size() && items.size() < 100;) {
        const qsizetype end = scan(m_text, from, [&](qsizetype at) { return m_text.at(at) == u','; });
        if (const QString item = m_text.mid(from, end - from).trimmed(); !item.isEmpty())
            items.emplace_back(m_text.indexOf(item.front(), from), item);
        from = end < m_text.size() && m_text.at(end) == u',' ? end + 1 : m_text.size();
    }
    return items;
}

QString Expressions::keyOfConstant(const QString& constant) {
    static const QRegularExpression ending(R"((\.class)?\.config$)");
    const QString key = constant.section(u'.', -1).toLower().replace(u'_', u'.').remove(ending);
    return key == "metadata.max.age" ? key + ".ms" : key;
}

std::optional<QString> Expressions::valueOf(const QString& expression) const {
    int budget = 60;
    return evaluate(expression, budget);
}

std::optional<QString> Expressions::evaluate(QString expression, int& budget) const {
    static const QRegularExpression literal(
        R"re(^(?|"((?:[^"\\]|\\\$)*+)"|'([^'\\]*)'|`([^`$]*)`|(-?\d[\d_]{0,17})[lL]?)$)re");
    static const QRegularExpression list(
        R"(^(?:(?:List\.of|Arrays\.asList|Collections\.singletonList|listOf)\((.*)\)|\[(.*)\])$)",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression name(R"(^[\w.]+$)");
    expression = expression.trimmed();
    if (--budget < 0 || expression.isEmpty())
        return std::nullopt;
    if (const auto match = literal.match(expression); match.hasMatch())
        return match.capturedStart(1) == 0 ? match.captured(1).remove(u'_')
                                           : filledIn(match.captured(1), budget);
    for (const QStringView signs : {u",", u"+-", u"*/"})
        if (const qsizetype sign = lastSign(expression, signs); sign > 0)
            return calculate(expression, sign, budget);
    if (const auto match = list.match(expression); match.hasMatch())
        return evaluate(match.captured(match.lastCapturedIndex()), budget);
    for (const auto& [whole, simpler] : rewrites())
        if (expression.contains(whole))
            return evaluate(expression.replace(whole, simpler), budget);
    return expression.contains(name) ? lookUp(expression, budget) : std::nullopt;
}

QString Expressions::filledIn(QString text, int& budget) const {
    static const QRegularExpression constant(R"((?<!\\)\$(?|\{([A-Z][A-Z\d_]*)\}|([A-Z][A-Z\d_]*)\b))");
    for (const QRegularExpressionMatch& match : constant.globalMatch(QString(text)))
        text.replace(match.captured(), lookUp(match.captured(1), budget).value_or(match.captured()));
    return text.remove(u'\\');
}

std::optional<QString> Expressions::calculate(const QString& expression, qsizetype sign, int& budget) const {
    const auto left = evaluate(expression.left(sign), budget);
    const auto right = evaluate(expression.mid(sign + 1), budget);
    if (!left || !right)
        return std::nullopt;
    bool leftIsNumber = false;
    bool rightIsNumber = false;
    const qint64 first = left->toInt(&leftIsNumber);
    const qint64 second = right->toInt(&rightIsNumber);
    const QChar operation = expression.at(sign);
    if (operation == u',')
        return *left + u',' + *right;
    if (!leftIsNumber || !rightIsNumber || expression.contains(u'"'))
        return operation == u'+' ? std::optional<QString>(*left + *right) : std::nullopt;
    if (operation == u'/')
        return second == 0 ? std::nullopt : std::optional(QString::number(first / second));
    return QString::number(operation == u'*'   ? first * second
                           : operation == u'+' ? first + second
                                               : first - second);
}

std::optional<QString> Expressions::lookUp(const QString& name, int& budget) const {
    // A field of some object may share its name with any variable, while a constant is one of a kind.
    const QString last = name.section(u'.', -1);
    if (name.contains("Config.") && last.endsWith("_CONFIG"))
        return keyOfConstant(name);
    if (secrets::isNamed(name.toStdString()) ||
        (last != name && !last.isUpper() && !name.startsWith("this.")) || m_assignments.count(last) > 8)
        return std::nullopt;
    std::optional<QString> value;
    for (const qsizetype at : m_assignments.values(last)) {
        // As in the argument group_id=group_id.
        const QString expression = expressionAt(at);
        if (expression.trimmed() == last)
            continue;
        value = value ? std::nullopt : evaluate(expression, budget);
        if (!value)
            return std::nullopt;
    }
    return value;
}

} // namespace lab::paste
