#include "app/formats/import/draft.h"

#include "app/formats/import/group_settings.h"
#include "app/formats/import/members.h"
#include "app/formats/import/placeholders.h"
#include "app/formats/scorecard.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/scenario/setup.h"
#include "model/whatif/resize.h"
#include "model/whatif/script.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace lab::paste {
namespace {

constexpr int assumedPartitions = 6;
constexpr int assumedMembers = 3;

std::string inMillis(Time time) {
    return Wording::rate(time.count() * 1000).toStdString() + "ms";
}

/// Feeds each part to a Setup as it is made, so that the model's objections get a place.
class Drafter {
    Q_DECLARE_TR_FUNCTIONS(Drafter)

public:
    Drafter(const Reading& reading, Notes& notes)
        : m_groups(reading.groups), m_configs(reading.configs), m_changes(reading.changes), m_notes(notes) {}

    Scenario build(const Answers& answers) {
        const bool configAlone = m_groups.empty();
        pairUp(configAlone);
        std::vector<GroupSettings> settings;
        for (std::size_t at = 0; at < m_groups.size(); ++at) {
            Members::completeIds(m_groups[at], m_notes);
            settings.emplace_back(m_groups[at], m_paired[at], answers.library, m_notes)
                .fitBroker(m_scenario.cluster);
        }
        check(m_setup.setCluster(m_scenario.cluster));
        addTopics();
        Rates rates(m_groups, answers, m_notes);
        for (const TopicSpec& topic : m_scenario.topics)
            check(m_setup.addProducer(m_scenario.producers.emplace_back(rates.producer(topic))));
        for (std::size_t at = 0; at < m_groups.size(); ++at)
            if (settings[at].commitsEachRecord())
                fitLatency(Speeds::busiest(m_groups[at], rates, answers));
        QStringList ids;
        for (std::size_t at = 0; at < m_groups.size(); ++at) {
            Speeds speeds(m_groups[at], rates, answers, settings[at].habits(m_scenario.cluster.latency),
                          m_notes);
            addGroup(m_groups[at], m_paired[at], settings[at].overrides(), speeds, configAlone);
            ids << m_groups[at].id;
        }
        amend(answers);
        QStringList caveats;
        for (const GroupSettings& each : settings)
            if (!each.caveat().isEmpty())
                caveats << each.caveat() + u'.';
        m_scenario.description = caveats.join(u' ').toStdString();
        m_scenario.title = ids.join(", ").toStdString();
        return m_scenario;
    }

private:
    static void check(const Verdict& problem, const Config& config = {}, const Place& otherwise = {}) {
        if (!problem)
            return;
        const auto setting = config.settings.find(qs(problem->key));
        refuse(setting == config.settings.end() ? otherwise : setting->second.place,
               Wording::problem(*problem));
    }

    void amend(const Answers& answers) {
        if (m_groups.empty())
            return;
        whatif::Changes changes;
        for (const Amendment& each : m_changes) {
            if (each.yields && !m_groups.front().members.empty())
                m_notes.ignore(tr("the number of replicas, as the group's members are shown"), each.place);
            else
                changes.push_back(each.change);
        }
        changes.insert(changes.end(), answers.changes.begin(), answers.changes.end());
        if (changes.empty())
            return;
        const auto has = [&](const char* key) {
            return std::ranges::count(changes, key, &whatif::Change::key) > 0;
        };
        // A ScaledObject may come without the Deployment that it scales.
        if (has("autoscaler") && !has("kind"))
            changes.push_back({"kind", "Deployment"});
        // It waits five minutes before it scales down, so its cycle takes a while to show.
        if (has("autoscaler"))
            m_scenario.duration = 30min;
        if (!has("partitions"))
            widenAssumedTopic(changes);
        if (const Verdict problem = whatif::change(m_scenario, changes, m_scenario.groups.front().id)) {
            const auto blamed = std::ranges::find(m_changes, problem->key,
                                                  [](const Amendment& each) { return each.change.key; });
            refuse(blamed == m_changes.end() ? Place{} : blamed->place, ScoreWords::problem(*problem));
        }
        if (m_groups.size() > 1)
            m_notes.assume(tr("the pods and the other changes are those of %1").arg(m_groups.front().id));
        if (has("kind") && !has("app-start"))
            m_notes.assume(tr("a pod takes 2 s to start, and its application 10 s more"));
        if (has("consumers"))
            std::erase_if(m_notes,
                          [&](const Note& note) { return note.text == assumedSize(m_groups.front()); });
        if (has("partitions"))
            std::erase_if(m_notes,
                          [&](const Note& note) { return note.text == assumedTopic(m_groups.front()); });
    }

    /// A guess at the topic must not leave pods without a partition.
    void widenAssumedTopic(whatif::Changes& changes) {
        const auto note = std::ranges::find(m_notes, assumedTopic(m_groups.front()), &Note::text);
        const auto& processes = m_scenario.groups.front().consumers;
        std::int64_t members = 0;
        for (const whatif::Change& each : changes)
            if (each.value && !processes.empty() &&
                (each.key == "consumers" || each.key == "maxReplicaCount"))
                members = std::max(members, std::min<std::int64_t>(text::wholeNumber(*each.value).value_or(0),
                                                                   limits::consumers) *
                                                processes.front().concurrency);
        if (note == m_notes.end() || members <= assumedPartitions)
            return;
        note->text = assumedTopic(m_groups.front(), members);
        changes.push_back({"partitions", std::to_string(members)});
    }

    static QString assumedSize(const Group& group) {
        return tr("%1 has %2 processes").arg(group.id, QString::number(assumedMembers));
    }
    static QString assumedTopic(const Group& group, std::int64_t partitions = assumedPartitions) {
        return tr("%1 reads a topic 'events' of %2 partitions").arg(group.id, QString::number(partitions));
    }

    /// A commit after each record must leave a member the time for so many records a second.
    void fitLatency(double records) {
        const Time most(std::max(1LL, std::llround(1e6 / 8 / std::max(records, 1.0))));
        if (most >= m_scenario.cluster.latency)
            return;
        m_scenario.cluster.latency = most;
        m_notes.assume(tr("the network's latency is %1, so that a member can commit each of its records")
                           .arg(Wording::duration(most)));
    }

    void name(Group& group, const QString& ofConfig) {
        const bool isPlaceholder = Placeholders::standsForAName(group.askedFor);
        QString id = group.askedFor.isEmpty() || isPlaceholder ? ofConfig : group.askedFor;
        for (int count = 1; id.isEmpty(); ++count) {
            id = count == 1 ? "my-group" : "my-group-" + QString::number(count);
            if (std::ranges::count(m_groups, id, &Group::id) > 0)
                id.clear();
        }
        group.id = id;
        m_notes.assume((isPlaceholder
                            ? tr("the group is called %1, as the paste has only a placeholder for its name")
                            : tr("the group is called %1"))
                           .arg(id),
                       group.place);
    }

    /// Gives each group a name and its config. Without any output, each config stands for a group.
    void pairUp(bool configAlone) {
        if (configAlone)
            for (const Config& config : m_configs)
                m_groups.push_back({config.value("group.id"), {}, config.place()});
        std::set<const Config*> used;
        const bool onlyPair = m_groups.size() == 1 && m_configs.size() == 1;
        for (Group& group : m_groups) {
            if (group.id.isEmpty())
                name(group, onlyPair ? m_configs.front().value("group.id") : QString());
            const auto config = std::ranges::find_if(m_configs, [&](const Config& each) {
                return each.value("group.id") == group.id ||
                       (m_configs.size() == 1 && (onlyPair || each.value("group.id").isEmpty()));
            });
            if (config == m_configs.end()) {
                m_paired.emplace_back();
                continue;
            }
            if (!configAlone && config->value("group.id") != group.id)
                m_notes.assume(
                    tr("this config is that of %1, though it has another group.id or none").arg(group.id),
                    config->place());
            used.insert(&*config);
            m_paired.push_back(*config);
        }
        for (const Config& config : m_configs)
            if (!used.contains(&config))
                m_notes.ignore(tr("this config, as its group.id is none of the pasted groups"),
                               config.place());
    }

    void addTopics() {
        std::map<QString, std::map<int, Offsets>> topics;
        std::map<QString, Place> places;
        for (Group& group : m_groups) {
            if (group.partitions.empty()) {
                m_notes.assume(assumedTopic(group));
                for (int number = 0; number < assumedPartitions; ++number)
                    group.partitions.push_back({"events", number, group.place, {0, 0}});
            }
            for (const Partition& partition : group.partitions) {
                // Groups are described one after another, so the highest end is the latest.
                Offsets& highest = topics[partition.topic][partition.number];
                highest = {std::max(highest.committed, partition.offsets.committed),
                           std::max(highest.logEnd, partition.offsets.logEnd)};
                places.emplace(partition.topic, partition.place);
            }
        }
        for (const auto& [name, partitions] : topics) {
            TopicSpec topic{name.toStdString(), partitions.rbegin()->first + 1};
            topic.records.resize(topic.partitions);
            int unknown = topic.partitions;
            for (const auto& [number, offsets] : partitions) {
                topic.records[number] = offsets.logEnd.value_or(offsets.committed.value_or(0));
                unknown -= offsets.logEnd ? 1 : 0;
            }
            if (unknown > 0)
                m_notes.assume(tr("%1 has %2 partitions, and no lag in the %3 whose log end is not shown")
                                   .arg(name)
                                   .arg(topic.partitions)
                                   .arg(unknown),
                               places[name]);
            check(m_setup.addTopic(topic), {}, places[name]);
            m_scenario.topics.push_back(topic);
        }
    }

    ConsumerSpec consumer(int concurrency) {
        return {.name = "c" + std::to_string(++m_consumers), .concurrency = concurrency};
    }

    ConsumerSpec consumer(Process process, int concurrency, const Config& config) {
        // Spring numbers even an only thread, and so will the model.
        for (QString* id : {&process.instanceId, &process.clientId})
            if (config.runsInSpring() && concurrency == 1)
                id->remove(QRegularExpression("(?<=.)-0$"));
        ConsumerSpec spec = consumer(concurrency);
        if (!process.instanceId.isEmpty())
            spec.overrides.config["group.instance.id"] = process.instanceId.toStdString();
        // Member ids begin with it, and the assignors sort by them.
        if (!process.clientId.isEmpty())
            spec.overrides.config["client.id"] = process.clientId.toStdString();
        for (qsizetype at = 0; at < process.members.size(); ++at) {
            const QString name = qs(spec.name) + (concurrency > 1 ? u'-' + QString::number(at) : QString());
            m_notes.read(tr("%1 is the member %2").arg(name, process.members.at(at)));
        }
        return spec;
    }

    void addMembers(const Group& group, const Config& config, Speeds& speeds, GroupSpec& spec) {
        const bool owners = std::ranges::any_of(group.partitions,
                                                [](const Partition& each) { return !each.member.isEmpty(); });
        const auto [processes, concurrency] = Members::deployment(group, config.concurrency, m_notes);
        std::set<std::string> read;
        for (const Process& process : processes) {
            ConsumerSpec& added = spec.consumers.emplace_back(consumer(process, concurrency, config));
            if (const auto time = speeds.ofProcess(qs(added.name), process.members))
                added.overrides.app["processing"] = inMillis(*time);
            if (owners)
                added.assignment = process.assignment;
            for (const NamedPartition& partition : process.assignment)
                read.insert(partition.topic);
        }
        if (owners) {
            for (const std::string& topic : *spec.defaults.subscribe)
                if (!read.contains(topic))
                    m_notes.assume(tr("%1 no longer reads %2, of which no member owns a partition")
                                       .arg(group.id, qs(topic)));
            spec.defaults.subscribe.emplace(read.begin(), read.end());
            dealUnowned(group, spec);
            if (!group.state.isEmpty() && group.state != "Stable")
                m_notes.assume(tr("%1 begins Stable, though it was %2").arg(group.id, group.state),
                               group.place);
        }
        if (group.members.empty() && !group.memberCount && !group.isEmpty()) {
            for (int count = 0; count < assumedMembers; ++count)
                spec.consumers.push_back(consumer(config.concurrency));
            m_notes.assume(assumedSize(group));
        }
        // Since Kafka 2.4 the table of offsets leaves idle members out.
        if (!group.members.empty() && !group.listsMembers && !group.memberCount && concurrency == 1)
            m_notes.assume(
                tr("%1 has no more members than its offsets show; add the output of --members to be sure")
                    .arg(group.id));
        const qint64 count = std::min<qint64>(group.memberCount.value_or(0), limits::consumers + 1);
        if (std::ssize(group.members) < count)
            m_notes.assume(tr("%1 has %2 members, of which the paste names %3")
                               .arg(group.id, QString::number(count), QString::number(group.members.size())));
        while (std::ssize(spec.consumers) * concurrency < count) {
            spec.consumers.push_back(consumer(concurrency));
            if (owners)
                spec.consumers.back().assignment.emplace();
        }
    }

    /// A Stable group leaves no partition of its topics unowned, and would never come to assign one.
    void dealUnowned(const Group& group, GroupSpec& spec) {
        std::set<NamedPartition> owned;
        for (const ConsumerSpec& each : spec.consumers)
            owned.insert(each.assignment->begin(), each.assignment->end());
        int dealt = 0;
        for (const TopicSpec& topic : m_scenario.topics) {
            if (std::ranges::count(*spec.defaults.subscribe, topic.name) == 0)
                continue;
            for (int number = 0; number < topic.partitions; ++number) {
                if (owned.contains({topic.name, number}))
                    continue;
                std::ranges::min_element(spec.consumers, {}, [](const ConsumerSpec& each) {
                    return each.assignment->size();
                })->assignment->push_back({topic.name, number});
                ++dealt;
            }
        }
        if (dealt > 0)
            m_notes.assume(tr("partitions of %1 that show no owner (%2) go to the members with the fewest")
                               .arg(group.id, QString::number(dealt)),
                           group.place);
    }

    void addGroup(const Group& group, const Config& config, const Overrides& settings, Speeds& speeds,
                  bool configAlone) {
        GroupSpec& spec = m_scenario.groups.emplace_back(GroupSpec{group.id.toStdString()});
        std::set<std::string> topics;
        for (const Partition& partition : group.partitions) {
            topics.insert(partition.topic.toStdString());
            if (partition.offsets.committed)
                spec.committed[{partition.topic.toStdString(), partition.number}] =
                    *partition.offsets.committed;
        }
        spec.defaults = settings;
        spec.type = group.share ? GroupType::Share : GroupType::Consumer;
        spec.defaults.subscribe.emplace(topics.begin(), topics.end());
        spec.defaults.app["processing"] = inMillis(speeds.usual());
        addMembers(group, config, speeds, spec);
        speeds.noteStandstill();
        check(m_setup.addGroup(spec.id, spec.defaults, spec.type), config, group.place);
        for (const ConsumerSpec& each : spec.consumers)
            check(m_setup.addConsumer(spec.id, each.name, each.overrides, each.concurrency), config,
                  group.place);
        check(m_setup.checkMidLife(spec), config, group.place);
        if (spec.consumers.empty() || whatif::beginsOwned(spec))
            return;
        // Members that join together send their heartbeats together, which flatters an eager rebalance.
        if (configAlone || group.share)
            whatif::settle(m_scenario, spec.id);
        m_notes.assume((whatif::beginsOwned(spec)
                            ? tr("%1 begins Stable, with the owners that its assignor picks")
                            : tr("the members of %1 join at time 0, as no owners are shown"))
                           .arg(group.id));
    }

    std::vector<Group> m_groups;
    const std::vector<Config>& m_configs;
    const std::vector<Amendment>& m_changes;
    /// One for each group.
    std::vector<Config> m_paired;
    Notes& m_notes;
    Setup m_setup;
    Scenario m_scenario;
    int m_consumers = 0;
};

} // namespace

Draft draft(const Reading& reading, const Answers& answers) {
    Draft result{std::nullopt, {}, reading.error};
    try {
        if (!reading.error)
            result.scenario = Drafter(reading, result.notes).build(answers);
    } catch (const Note& error) {
        result.error = error;
    }
    return result;
}

} // namespace lab::paste
