#include "app/formats/log/explanation.h"
#include "app/words/names.h"
#include "app/words/wording.h"

#include <QDateTime>
#include <QJsonArray>
#include <QRegularExpression>

namespace lab::logs {
namespace {

/// In the text for a terminal. JSON has them all.
constexpr std::size_t mostListed = 20;

QString keyOf(incident::Cause cause) {
    return qs(name(cause)).replace(u'-', u'_');
}

QJsonValue textOrNull(const std::string& text) {
    return text.empty() ? QJsonValue() : QJsonValue(qs(text));
}

} // namespace

QString Explanation::text(const QString& lead, const incident::Claim& claim) const {
    QString result = "  " + QStringList{time(claim.at), lead + sentence(claim)}.join("  ").trimmed() + u'\n';
    for (const incident::Fact* fact : lines(claim))
        result += QStringLiteral("      %1:%2: %3\n")
                      .arg(m_reading.files[fact->file], QString::number(fact->line), qs(fact->quote));
    return result;
}

QString Explanation::text() const {
    QString result = group() + ": " + headline() + u'\n' + summary() + u'\n';
    const auto section = [&](const QString& heading, const auto& items, const auto& line) {
        if (items.empty())
            return;
        result += u'\n' + heading + u'\n';
        std::size_t count = 0;
        for (const auto& item : items)
            if (++count <= mostListed)
                result += line(item);
        if (count > mostListed)
            result += "  " +
                      tr("and %1 more, which --json lists")
                          .arg(Names::number(static_cast<std::int64_t>(count - mostListed))) +
                      u'\n';
    };
    const auto bullet = [](const QString& item) { return QString("  - " + item + u'\n'); };
    section(tr("Trouble"), m_incident.findings,
            [&](const incident::Claim& claim) { return text({}, claim); });
    section(tr("Rebalances"), m_incident.rebalances,
            [&](const incident::Round& round) { return text(title(round) + ": ", round.claim); });
    section(tr("What to change"), advice(), bullet);
    section(tr("What to fetch next"), toFetch(), bullet);
    return result;
}

QString Explanation::text(const Reading& reading) {
    static const QRegularExpression control(R"([\x00-\x09\x0b-\x1f\x7f-\x9f])");
    QStringList groups;
    for (const incident::Incident& incident : reading.incidents)
        groups << Explanation(reading, incident).text();
    // A name from a log must not steer the terminal.
    return groups.empty() ? nothingHappened() + u'\n' : groups.join("\n\n").replace(control, "?");
}

QJsonObject Explanation::json(const incident::Claim& claim) const {
    QJsonArray places;
    for (const incident::Fact* fact : lines(claim))
        places.append(QJsonObject{
            {"file", m_reading.files[fact->file]}, {"line", qint64{fact->line}}, {"text", qs(fact->quote)}});
    const QString format =
        std::array{"", "HH:mm:ss.zzz", "yyyy-MM-ddTHH:mm:ss.zzz", "yyyy-MM-ddTHH:mm:ss.zzzZ"}.at(
            static_cast<std::size_t>(m_incident.clock));
    return {
        {"time",
         textOrNull(QDateTime::fromMSecsSinceEpoch(claim.at / 1ms).toUTC().toString(format).toStdString())},
        {"cause", keyOf(claim.cause)},
        {"member", textOrNull(claim.member < 0 ? "" : m_incident.members[claim.member].name)},
        {"text", sentence(claim)},
        {"lines", places}};
}

QJsonObject Explanation::json() const {
    QJsonArray rebalances;
    for (const incident::Round& round : m_incident.rebalances) {
        QJsonObject entry = json(round.claim);
        entry["generation"] = round.generation ? QJsonValue(qint64{*round.generation}) : QJsonValue();
        rebalances.append(entry);
    }
    QJsonArray trouble;
    for (const incident::Claim& claim : m_incident.findings)
        trouble.append(json(claim));
    QJsonObject settings;
    for (const auto& [key, value] : m_incident.settings())
        settings[qs(key)] = qs(value);
    return {{"group", textOrNull(m_incident.group)},
            {"cause", keyOf(m_incident.cause)},
            {"summary", headline() + u' ' + summary()},
            {"rebalances", rebalances},
            {"unseen_rebalances", qint64{m_incident.unseen}},
            {"trouble", trouble},
            {"config", settings},
            {"advice", QJsonArray::fromStringList(advice())},
            {"fetch_next", QJsonArray::fromStringList(toFetch())},
            {"lesson", lesson()},
            {"complete", !m_reading.shortened.contains(qs(m_incident.group))}};
}

QJsonObject Explanation::json(const Reading& reading) {
    QJsonArray groups;
    for (const incident::Incident& incident : reading.incidents)
        groups.append(Explanation(reading, incident).json());
    return {{"groups", groups}};
}

} // namespace lab::logs
