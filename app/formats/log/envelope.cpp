#include "app/formats/log/envelope.h"

#include <QDate>
#include <QRegularExpression>

namespace lab::logs {
namespace {

using Clock = incident::Fact::Clock;

Time fractionOf(const QString& digits) {
    return Time(digits.leftJustified(6, u'0', true).toInt());
}

/// Nothing for 03/04/2025, which may be in March or in April, and for a date without a year.
QDate dateAtEndOf(const QString& text) {
    static const auto forms = [] {
        std::vector<QRegularExpression> all;
        for (const QString form : {R"((?<year>\d{4})([-/.]?)(?<month>\d\d)\2(?<day>\d\d))",
                                   R"((?<day>\d\d)\.(?<month>\d\d)\.(?<year>\d{4}))",
                                   R"((?<day>\d\d?)[-/ ](?<month>[A-Za-z]{3})[-/ ](?<year>\d{4}))",
                                   R"((?<month>[A-Za-z]{3}) (?<day>\d\d?), (?<year>\d{4}))"})
            all.emplace_back(R"((?<!\d))" + form + "(?:[T_:-]|,? +(?:@ )?)$");
        return all;
    }();
    static const QStringList months = QString("jan feb mar apr may jun jul aug sep oct nov dec").split(u' ');
    for (const QRegularExpression& form : forms) {
        if (const auto match = form.match(text.right(20)); match.hasMatch()) {
            const QString month = match.captured(u"month");
            return {match.capturedView(u"year").toInt(),
                    month.size() == 3 ? static_cast<int>(months.indexOf(month.toLower())) + 1 : month.toInt(),
                    match.capturedView(u"day").toInt()};
        }
    }
    return {};
}

Stamp writtenStamp(const QString& text) {
    static const QRegularExpression time(
        R"((?<![\d.])(?<!\d\d:\d\d:)([01]?\d|2[0-3]):([0-5]\d):([0-5]\d)(?:[.,:](\d+))?(?!\d)(?: ([AP])M)?)"
        R"((?: ?(Z\b|UTC|GMT|([+-])(0\d|1[0-4])(?::?([0-5]\d))?(?!\d)))?)");
    const auto match = time.match(text);
    if (!match.hasMatch())
        return {};
    const auto part = [&](int index) { return match.capturedView(index).toInt(); };
    const int hour = match.hasCaptured(5) ? part(1) % 12 + (match.captured(5) == "P" ? 12 : 0) : part(1);
    const Time ofDay = hour * 1h + part(2) * 1min + part(3) * 1s + fractionOf(match.captured(4));
    const QDate date = dateAtEndOf(text.left(match.capturedStart()));
    if (!date.isValid())
        return {Clock::TimeOfDay, ofDay};
    const Time zone = (match.captured(7) == "-" ? -1 : 1) * (part(8) * 1h + part(9) * 1min);
    return {match.hasCaptured(6) ? Clock::Absolute : Clock::Local,
            QDate(1970, 1, 1).daysTo(date) * 24h + ofDay - zone, zone};
}

} // namespace

void removeColours(QString& text) {
    if (!text.contains(u'\x1b'))
        return;
    // By hand, as a coloured gigabyte has tens of millions of them.
    auto* kept = text.begin();
    for (auto* at = text.begin(); at != text.end(); ++at) {
        if (*at != u'\x1b') {
            *kept++ = *at;
            continue;
        }
        auto* last =
            std::find_if(at + 1, text.end(), [](QChar c) { return c != u'[' && (c < u'0' || c > u';'); });
        at = last != text.end() && last->isLetter() ? last : last - 1;
    }
    text.truncate(kept - text.begin());
}

QString unescaped(QStringView line) {
    static const QRegularExpression escape(R"(\\++(?:u([0-9a-fA-F]{4})|[nrt]|(["/])))");
    if (!line.contains(u'\\'))
        return line.toString();
    const QString text = line.toString();
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result += line.sliced(from, match.capturedStart() - from);
        result += match.hasCaptured(1)   ? QChar(match.capturedView(1).toUShort(nullptr, 16))
                  : match.hasCaptured(2) ? match.capturedView(2).front()
                                         : QChar(u' ');
        from = match.capturedEnd();
    }
    result += line.sliced(from);
    removeColours(result);
    return result;
}

Stamp stampOf(const QString& line, qsizetype message) {
    // librdkafka's, or a JSON field of seconds or a fraction of them.
    static const QRegularExpression epoch(
        R"re((?:%\d\||"(?:@?timestamp|time|ts|timeMillis|epochSecond|created|date)": ?"?))re"
        R"((\d{10})\.?(\d*)(?:, ?"nanoOfSecond": ?(\d{1,9}))?)");
    static const QRegularExpression field(
        R"re("(?i:@?timestamp|@t|time|ts|asctime|date(?:time)?)": ?"([^"]*))re");
    const bool isJson = line.contains(QLatin1String("\":"));
    if (isJson || line.contains(u'%')) {
        if (const auto match = epoch.match(line); match.hasMatch())
            return {Clock::Absolute,
                    match.capturedView(1).toLongLong() * 1s +
                        fractionOf(match.hasCaptured(3) ? match.captured(3).rightJustified(9, u'0')
                                                        : match.captured(2))};
    }
    const Stamp stamp = isJson ? writtenStamp(field.match(line).captured(1)) : Stamp{};
    return stamp.clock != Clock::None ? stamp : writtenStamp(line.left(message));
}

QString writerOf(const QString& line) {
    static const QRegularExpression prefix(
        // kubectl logs --prefix, docker compose, stern, grep over several files, and syslog.
        R"(^(?|\[pod/([^/\]]+)/|([a-zA-Z][\w.@-]*) +\| |([a-z][a-z\d-]*-(?:[a-z\d]{5}|\d+)) [a-z][a-z\d-]* |)"
        R"((?:[\w.-]*/)*([\w.-]+)\.(?:log|txt|out)(?:\.\d+)?[:-]|[A-Z][a-z]{2} +\d+ [\d:.]+ (\S+) \S+\[\d+\]: ))");
    static const QRegularExpression field(
        R"re("(?:[\w.]*\.)?pod(?:[_.]?[nN]ame)?": ?(?:\{ ?"name": ?)?"([\w.-]+))re");
    static const QRegularExpression host(R"re("(?i:host(?:[_.]?name)?)": ?"([\w.-]+))re");
    if (const auto match = prefix.match(line); match.hasMatch())
        return match.captured(1).left(255);
    if (!line.contains(QLatin1String("\":")))
        return {};
    const auto match = field.match(line);
    return (match.hasMatch() ? match : host.match(line)).captured(1).left(255);
}

} // namespace lab::logs
