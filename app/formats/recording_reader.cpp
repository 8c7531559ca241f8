#include "app/formats/recording_reader.h"

#include "app/formats/scenario_reader.h"
#include "app/formats/yaml_fields.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <QCryptographicHash>
#include <QDir>

namespace lab {
namespace {

class RecordingReader {
    Q_DECLARE_TR_FUNCTIONS(RecordingReader)

public:
    static Scenario scenarioOf(const Field& root, const QString& path) {
        const Field hash = root.require("scenario_sha256");
        const QString shown = QDir::toNativeSeparators(path);
        if (!QFileInfo::exists(path))
            hash.refuse(tr("a recording needs the scenario that was run, and there is no '%1'").arg(shown));
        // The hash is that of the text, whatever line ends a checkout has given it.
        const QByteArray text = InputFile::read(path).replace("\r\n", "\n");
        if (QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex() != qs(hash.text()).toLower())
            hash.refuse(tr("'%1' has changed since this was recorded").arg(shown));
        ScenarioReading reading = readScenario(text);
        if (!reading.scenario)
            hash.refuse(reading.error.toString(shown));
        if (const auto ids = root.find("member_ids"))
            for (const Field& id : ids->items())
                reading.scenario->memberIds.push_back(id.text());
        return std::move(*reading.scenario);
    }

    explicit RecordingReader(const Scenario& scenario)
        : m_timeline(scenario.timeline), m_setup(setupAt(scenario, -1s)) {
        const Onlooker start(scenario);
        for (const ConsumerSnapshot& consumer : start.snapshot().consumers)
            m_members[consumer.identity.memberId] = consumer.id;
    }

    std::vector<TimedReport> read(const Field& events) {
        std::vector<Field> entries = events.items();
        if (entries.size() + m_timeline.size() > Recording::mostReports)
            events.refuse(
                tr("a recording can have %1 events and actions at most").arg(Recording::mostReports));
        std::ranges::stable_sort(entries, {}, timeOf);
        std::vector<TimedReport> reports;
        auto action = m_timeline.begin();
        for (const Field& entry : entries) {
            for (; action != m_timeline.end() && action->at <= timeOf(entry); ++action)
                m_setup.apply(action->action);
            reports.push_back({timeOf(entry), reportOf(entry)});
        }
        return reports;
    }

private:
    using What = Report::What;

    static Time timeOf(const Field& entry) {
        const Field at = entry.require("at");
        if (at.wholeNumber() < 0 || at.wholeNumber() > limits::duration / 1ms)
            at.refuse(tr("this is no time within a run"));
        return at.wholeNumber() * 1ms;
    }

    template <class Id>
    static Id known(const Field& field, Id id) {
        if (!id.valid())
            field.refuse(tr("the scenario has no '%1' at this time").arg(Wording::excerpt(field.text())));
        return id;
    }

    [[nodiscard]] TopicPartition partitionOf(const Field& field) const {
        const auto partition = m_setup.partitionNamed(field.text());
        known(field, partition ? partition->topic : TopicId{});
        return *partition;
    }

    Report reportOf(const Field& entry) {
        Report report{entry.require("event").choice<What>()};
        if (report.what == What::Acted)
            entry.require("event").refuse(tr("actions stand in the scenario"));
        if (const auto member = entry.find("member"))
            report.memberId = member->text();
        if (report.what < What::State) {
            const Field consumer = entry.require("consumer");
            report.consumer = known(consumer, m_setup.consumerId(consumer.text()));
            report.group = m_setup.consumers()[report.consumer].group;
            m_members[report.memberId] = report.consumer;
        } else {
            const Field group = entry.require("group");
            report.group = known(group, m_setup.groupId(group.text()));
            report.consumer = report.memberId.empty() ? ConsumerId{} : m_members[report.memberId];
        }
        for (const Field& field : entry.entries())
            readDetail(field, report);
        std::ranges::sort(report.partitions);
        if (report.what == What::Delivered &&
            (report.partitions.size() != 1 || report.count < 1 || report.number < 0 ||
             report.number > std::numeric_limits<int>::max()))
            entry.refuse(tr("a delivery needs a partition, an offset and a count"));
        return report;
    }

    void readDetail(const Field& field, Report& report) const {
        const auto is = [&](std::initializer_list<std::string_view> keys) {
            return std::ranges::count(keys, field.key()) > 0;
        };
        if (is({"generation", "epoch", "members"}))
            report.number = field.smallNumber();
        else if (is({"offset"}))
            report.number = field.wholeNumber();
        else if (is({"count"}))
            report.count = field.smallNumber();
        else if (is({"delivery"}))
            report.delivery = field.smallNumber();
        else if (is({"assignor", "error", "name"}))
            report.detail = field.text();
        else if (is({"role"}))
            report.leader = field.text().starts_with("leader");
        else if (is({"state"}) && report.what == What::Reconciled)
            report.settled = field.choice<ReconciliationState>() == ReconciliationState::Stable;
        else if (is({"state"}))
            report.state = field.choice<GroupState>();
        else if (is({"assignment"}))
            for (const Field& member : field.entries())
                report.members.push_back(member.key());
        else if (is({"partition", "partitions", "assigned"}))
            for (const Field& partition : field.items())
                report.partitions.push_back(partitionOf(partition));
    }

    const Timeline& m_timeline;
    Setup m_setup;
    std::map<std::string, ConsumerId> m_members;
};

} // namespace

bool isRecording(const QString& path) {
    return InputFile::text(InputFile::readOrEmpty(path).left(4'096)).contains("\nscenario_sha256:");
}

RecordingFile readRecording(const QString& path) {
    const YamlNode::Ptr tree = parseYaml(InputFile::read(path));
    const Field root({}, tree->line, *tree);
    const QFileInfo file(path);
    const QString scenarioPath = QDir::cleanPath(file.absolutePath() + "/../" + file.fileName());
    Scenario scenario = RecordingReader::scenarioOf(root, scenarioPath);
    const std::vector<TimedReport> reports = RecordingReader(scenario).read(root.require("events"));
    return {std::make_unique<Recording>(std::move(scenario), reports),
            Wording::excerpt(root.require("kafka").text()), scenarioPath};
}

} // namespace lab
