#include "app/formats/log/log_reader.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

using namespace lab;

namespace truth {

using incident::Cause;

/// What a rebalance was due to, and what it looked like to somebody who saw only its last step.
struct Reason {
    Cause root = Cause::Unknown;
    Cause surface = Cause::Unknown;
};

struct Happened {
    std::map<std::int64_t, Reason> byGeneration;
    std::set<Cause> causes;
};

/// The harness plays a scenario on Kafka, and the model knows why each thing in that scenario happens.
class Witness {
public:
    explicit Witness(const Scenario& scenario) : m_scenario(scenario) {
        EventSink sink;
        World(scenario, sink).runUntil(scenario.duration + 5s, scenario.timeline, sink);
        for (const Event& event : sink.events) {
            if (std::exchange(m_step, event.step) != event.step)
                m_reason.reset();
            std::visit([this](const auto& data) { see(data); }, event.data);
        }
    }

    std::map<std::string, Happened> groups;

private:
    void see(const auto& /*other*/) {}
    void see(const event::PollTimedOut& event) {
        m_out[event.consumer] = Cause::PollTimeout;
        note(Cause::PollTimeout);
    }
    void see(const event::ProcessStarted& event) { m_out.erase(event.consumer); }
    void see(const event::CoordinatorMoved& /*event*/) { note(Cause::CoordinatorMoved); }
    void see(const event::AssignmentComputed& event) { m_withheld = !event.withheld.empty(); }
    void see(const event::PositionsSet& event) {
        if (event.reset)
            note(Cause::OffsetReset);
    }
    void see(const event::ExceptionThrown& event) {
        if (event.exception == Exception::FencedInstanceId ||
            event.exception == Exception::UnreleasedInstanceId)
            note(Cause::FencedInstance);
        if (event.exception == Exception::InconsistentGroupProtocol)
            note(Cause::InconsistentProtocol);
    }
    void see(const event::MemberRemoved& event) {
        using enum event::MemberRemoved::Reason;
        const Cause surface = event.reason == Left || event.reason == ByAdmin ? Cause::MemberLeft
                              : event.reason == SessionExpired                ? Cause::SessionTimeout
                                                                              : Cause::PollTimeout;
        const auto stuck = m_out.find(event.consumer);
        m_reason = {stuck != m_out.end() && stuck->second == Cause::PollTimeout ? Cause::PollTimeout
                                                                                : surface,
                    surface};
        if (m_reason->root != Cause::MemberLeft)
            m_out[event.consumer] = m_reason->root;
        note(m_reason->root);
        note(surface);
    }
    void see(const event::MemberAdded& event) { arrive(event.consumer); }
    void see(const event::MemberReplaced& event) { arrive(event.consumer); }
    void see(const event::GroupEpochBumped& event) { begin(event.group, event.epoch); }
    void see(const event::GroupStateChanged& event) {
        if (event.to == GroupState::PreparingRebalance)
            begin(event.group, event.generation + 1);
    }

    void arrive(ConsumerId consumer) {
        const auto out = m_out.extract(consumer);
        m_reason = {out ? out.mapped() : Cause::MemberJoined, Cause::MemberJoined};
        note(Cause::MemberJoined);
    }
    void begin(GroupId group, std::int64_t generation) {
        Happened& happened = groups[m_scenario.groups[group.index].id];
        const Reason otherwise =
            m_withheld ? happened.byGeneration[generation - 1] : Reason{Cause::MetadataChanged};
        happened.byGeneration[generation] = m_reason.value_or(otherwise);
        happened.causes.insert(happened.byGeneration[generation].root);
    }
    void note(Cause cause) {
        for (const GroupSpec& group : m_scenario.groups)
            groups[group.id].causes.insert(cause);
    }

    const Scenario& m_scenario;
    std::int64_t m_step = -1;
    std::optional<Reason> m_reason;
    std::map<ConsumerId, Cause> m_out;
    bool m_withheld = false;
};

struct Tally {
    int right = 0;
    int partly = 0;
    int unknown = 0;
    QStringList wrong;

    void add(Cause said, bool isRoot, bool isTrue, const QString& where) {
        if (said == Cause::Unknown)
            ++unknown;
        else if (isRoot || isTrue)
            ++(isRoot ? right : partly);
        else
            wrong << where + ": " + std::string(name(said)).c_str();
    }
    [[nodiscard]] int all() const { return right + partly + unknown + static_cast<int>(wrong.size()); }
    [[nodiscard]] QString row() const {
        return QString("| %1 | %2 | %3 | %4 | %5 |")
            .arg(all())
            .arg(right)
            .arg(partly)
            .arg(unknown)
            .arg(wrong.size());
    }
};

/// The parts of a run's log that somebody might bring.
std::vector<QByteArray> viewsOf(const QString& view, const QByteArray& log) {
    std::map<QByteArray, QByteArray> parts;
    for (const QByteArray& line : log.split('\n')) {
        const QByteArray process = line.left(line.indexOf(" | "));
        const bool ofBroker = process.startsWith("broker-");
        if (view == "All logs" || (view == "The brokers' logs") == ofBroker)
            if (view != "Warnings alone" ||
                !(line.contains("%7|") || line.contains("INFO") || line.contains("[sarama]")))
                parts[view == "One consumer's log" ? process : QByteArray()] += line + '\n';
    }
    std::vector<QByteArray> views;
    views.reserve(parts.size());
    for (const auto& [process, text] : parts)
        views.push_back(text);
    return views;
}

std::vector<incident::Incident> incidentsIn(const QByteArray& text) {
    return logs::LogReader::read({{"log", text}}).finish().incidents;
}

/// A consumer does not always log the generation, but the coordinator's log of the same run has it.
std::optional<std::int64_t> generationOf(const incident::Round& round, const incident::Incident& whole) {
    // Some clients log whole seconds, or send their last heartbeat a second after they decide to.
    const auto distance = [&](const incident::Round& known) {
        return known.claim.at > round.claim.at + 1200ms ? never
                                                        : std::chrono::abs(known.claim.at - round.claim.at);
    };
    return round.generation || whole.rebalances.empty()
               ? round.generation
               : std::ranges::min(whole.rebalances, {}, distance).generation;
}

} // namespace truth

/// Explains the real logs of the harness's scenarios, and compares that with what the harness did.
class ExplainTruthTest : public QObject {
    Q_OBJECT

private slots:
    static void theManualHasTheRates_data() {
        QTest::addColumn<QString>("view");
        for (const char* view :
             {"All logs", "The brokers' logs", "All consumers' logs", "One consumer's log", "Warnings alone"})
            QTest::newRow(view) << view;
    }
    static void theManualHasTheRates() {
        using truth::Cause;
        QFETCH(QString, view);
        truth::Tally rounds;
        truth::Tally causes;
        for (QDirIterator files(LAB_SOURCE_DIR "/tests/conformance/logs", {"*.log"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            const Scenario scenario =
                test::scenarioAt(LAB_SOURCE_DIR "/tests/conformance/" + file.baseName() + ".yaml");
            truth::Witness witness(scenario);
            const QByteArray log = test::contentOf(file.filePath());
            const auto wholes = truth::incidentsIn(log);
            const QString where = file.dir().dirName() + u'/' + file.baseName();
            for (const QByteArray& part : truth::viewsOf(view, log)) {
                for (const incident::Incident& said : truth::incidentsIn(part)) {
                    const std::string group = said.group.empty() ? scenario.groups.front().id : said.group;
                    if (group.starts_with("warm-up"))
                        continue;
                    truth::Happened& happened = witness.groups.at(group);
                    const Cause gravest = *happened.causes.begin();
                    causes.add(said.cause,
                               said.cause == gravest ||
                                   (gravest > Cause::SessionTimeout && happened.causes.contains(said.cause)),
                               happened.causes.contains(said.cause), where + u' ' + part.left(2));
                    const auto whole = std::ranges::find(wholes, group, &incident::Incident::group);
                    for (const incident::Round& round : said.rebalances) {
                        const auto generation = truth::generationOf(round, *whole);
                        const truth::Reason reason = happened.byGeneration[generation.value_or(-1)];
                        rounds.add(round.claim.cause, round.claim.cause == reason.root,
                                   round.claim.cause == reason.surface,
                                   where + u' ' + part.left(2) +
                                       QString(" generation %1, which was %2")
                                           .arg(generation.value_or(-1))
                                           .arg(std::string(name(reason.root)).c_str()));
                    }
                }
            }
        }
        for (const QString& mistake : causes.wrong + rounds.wrong)
            qInfo().noquote() << "wrong:" << mistake;
        const QString manual = QString::fromUtf8(test::contentOf(LAB_SOURCE_DIR "/docs/explain.md"));
        const QStringList rows{"| " + view + u' ' + causes.row(), "| " + view + u' ' + rounds.row()};
        QVERIFY2(manual.contains(rows.first()) && manual.contains(rows.last()), qPrintable(rows.join(u'\n')));
    }
};

LAB_SUITE(ExplainTruthTest)
#include "tst_explain_truth.moc"
