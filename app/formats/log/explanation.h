#pragma once

#include "app/formats/log/log_reader.h"

#include <QJsonObject>

namespace lab::logs {

/// An incident in plain words. It must not outlive the reading.
class Explanation {
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    Explanation(const Reading& reading, const incident::Incident& incident)
        : m_reading(reading), m_incident(incident) {}

    [[nodiscard]] QString group() const;
    /// The main cause.
    [[nodiscard]] QString headline() const;
    /// How many rebalances there were, when, and for which causes.
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString sentence(const incident::Claim& claim) const;
    /// Such as "Generation 4".
    [[nodiscard]] QString title(const incident::Round& round) const;
    /// By the logs' own clock. Empty if they have no times.
    [[nodiscard]] QString time(Time at) const;
    /// The claim's facts, one for each line, in order.
    [[nodiscard]] std::vector<const incident::Fact*> lines(const incident::Claim& claim) const;
    static QString nothingHappened();

    /// A scenario file with a what-if, in which a group like this one meets the same trouble.
    [[nodiscard]] QByteArray question() const;

    // remedies.cpp
    [[nodiscard]] QStringList advice() const;
    /// What would tell that which these logs cannot.
    [[nodiscard]] QStringList toFetch() const;
    /// The id of the lesson on the main cause.
    [[nodiscard]] QString lesson() const;

    // log_report.cpp
    static QString text(const Reading& reading);
    static QJsonObject json(const Reading& reading);

private:
    [[nodiscard]] bool shows(incident::Claim::Kind kind) const;
    [[nodiscard]] bool isWrittenBy(incident::Fact::Program program) const;
    [[nodiscard]] QString tally() const;
    static QString nameOf(incident::Cause cause);
    [[nodiscard]] QStringList adviceOnPolls() const;
    [[nodiscard]] QStringList adviceOnSessions() const;
    [[nodiscard]] QStringList adviceOnDeploys() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString text(const QString& lead, const incident::Claim& claim) const;
    [[nodiscard]] QJsonObject json() const;
    [[nodiscard]] QJsonObject json(const incident::Claim& claim) const;

    const Reading& m_reading;
    const incident::Incident& m_incident;
};

} // namespace lab::logs
