#include "app/formats/scenario_reader.h"

#include "app/formats/plan_reader.h"
#include "app/formats/spec_reader.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"
#include "model/core/scenario/setup.h"

#include <algorithm>
#include <set>

namespace lab {
namespace {

constexpr std::size_t mostBranches = 1'000;
/// Each branch is checked against the scenario's own actions, so those count once for each.
constexpr std::size_t mostBranchActions = 1'000'000;

/// Feeds each part to a Setup as it is read, so that the model's objections get a line.
class ScenarioReader {
    Q_DECLARE_TR_FUNCTIONS(ScenarioReader)

public:
    explicit ScenarioReader(std::vector<Diagnostic>& warnings) : m_specs(warnings) {}

    Scenario read(const Field& root, std::optional<Branching>& branching, std::vector<Bookmark>& bookmarks,
                  whatif::Plan& plan) {
        if (!root.is(YamlNode::Kind::Map))
            root.refuse(tr("this is not a scenario: it needs the keys topics and groups"));
        // The version comes first: a newer file is refused as such, not for a key that we do not know.
        if (const auto version = root.find("version");
            version && (version->wholeNumber() < 1 || version->wholeNumber() > scenarioVersion))
            version->refuse(tr("this is scenario format version %1, and this program reads versions 1 to %2")
                                .arg(version->wholeNumber())
                                .arg(scenarioVersion));
        root.allowOnly("version, title, description, seed, duration, cluster, topics, producers, groups, "
                       "timeline, branches, bookmarks, what-if");
        readHeading(root);
        for (const Field& field : root.require("topics").items())
            field.check(m_setup.addTopic(m_scenario.topics.emplace_back(m_specs.topic(field))));
        for (const Field& field : itemsOf(root, "producers")) {
            ProducerSpec& spec = m_scenario.producers.emplace_back(m_specs.producer(field));
            if (!field.find("name"))
                spec.name = "p" + std::to_string(m_scenario.producers.size());
            field.check(m_setup.addProducer(spec));
        }
        for (const Field& field : root.require("groups").items())
            readGroup(field);
        m_scenario.timeline = timelineOf(root, {});
        if (!itemsOf(root, "branches").empty()) {
            branching = branchesOf(root.require("branches"));
            m_scenario.timeline =
                mergedTimeline(branching->shared, branching->branches[branching->current].actions);
        }
        bookmarks = bookmarksOf(root);
        if (const auto field = root.find("what-if"))
            plan = readPlan(*field);
        return std::move(m_scenario);
    }

private:
    static std::vector<Field> itemsOf(const Field& owner, std::string_view key) {
        const auto field = owner.find(key);
        return field ? field->items() : std::vector<Field>{};
    }

    void readHeading(const Field& root) {
        if (const auto title = root.find("title"))
            m_scenario.title = title->text();
        if (const auto description = root.find("description"))
            m_scenario.description = description->text();
        if (const auto seed = root.find("seed"))
            m_scenario.seed = static_cast<std::uint64_t>(seed->wholeNumber());
        if (const auto duration = root.find("duration"))
            m_scenario.duration = duration->duration();
        if (const auto cluster = root.find("cluster")) {
            m_scenario.cluster = m_specs.cluster(*cluster);
            cluster->check(m_setup.setCluster(m_scenario.cluster));
        }
    }

    void readGroup(const Field& field) {
        field.allowOnly("id, type, subscribe, config, app, kubernetes, concurrency, consumers, committed");
        GroupSpec& group = m_scenario.groups.emplace_back();
        group.id = field.require("id").text();
        group.defaults = m_specs.overrides(field);
        if (const auto type = field.find("type"))
            group.type = type->choice<GroupType>();
        if (Verdict problem = m_setup.addGroup(group.id, group.defaults, group.type)) {
            problem->key = problem->key == "name" ? "id" : problem->key;
            field.check(problem);
        }
        const int concurrency = SpecReader::concurrency(field);
        const auto add = [&](ConsumerSpec spec, const Field& source) {
            const Verdict problem =
                m_setup.addConsumer(group.id, spec.name, spec.overrides, spec.concurrency);
            // A setting that the consumer only inherits is wrong where the group gives it.
            const bool inherited = problem && problem->key != "name" && problem->key != "consumers" &&
                                   spec.overrides == Overrides{} && spec.concurrency == concurrency;
            (inherited ? field : source).check(problem);
            group.consumers.push_back(std::move(spec));
        };
        const auto consumers = field.find("consumers");
        if (consumers && consumers->is(YamlNode::Kind::Scalar)) {
            if (consumers->wholeNumber() < 0)
                field.check(Problem{Problem::Kind::BelowMinimum, "consumers", consumers->text(), "0"});
            for (std::int64_t left = consumers->wholeNumber(); left > 0; --left)
                add({.name = "c" + std::to_string(++m_counted), .concurrency = concurrency}, *consumers);
        } else {
            for (const Field& item : itemsOf(field, "consumers"))
                add(m_specs.consumer(item, concurrency), item);
        }
        if (const auto committed = field.find("committed"))
            for (const Field& entry : committed->entries())
                group.committed[SpecReader::partition(entry, entry.key())] = entry.wholeNumber();
        checkMidLife(field, group);
    }

    void checkMidLife(const Field& field, const GroupSpec& group) const {
        if (!m_setup.checkMidLife(group))
            return;
        // Add the consumers one by one, to blame the first that does not fit.
        GroupSpec partial{group.id, {}, {}, group.committed, group.type};
        field.check(m_setup.checkMidLife(partial));
        for (const Field& item : itemsOf(field, "consumers")) {
            partial.consumers.push_back(group.consumers.at(partial.consumers.size()));
            item.check(m_setup.checkMidLife(partial));
        }
    }

    Branching branchesOf(const Field& list) {
        Branching result{m_scenario.timeline};
        const std::vector<Field> fields = list.items();
        if (fields.size() > mostBranches)
            list.refuse(tr("over the limit of 1,000 branches"));
        if (fields.size() * result.shared.size() > mostBranchActions)
            list.refuse(tr("over the limit of 1,000,000 timeline entries in all branches together"));
        std::set<QString> names;
        std::optional<int> current;
        for (const Field& field : fields) {
            field.allowOnly("name, fork, current, timeline");
            const QString name = qs(field.require("name").text()).simplified();
            if (name.isEmpty() || !names.insert(name).second)
                field.refuse(tr("each branch needs a name of its own"));
            if (const auto flag = field.find("current"); flag && isTrue(*flag)) {
                if (current)
                    flag->refuse(tr("only one branch can be the current one"));
                current = static_cast<int>(result.branches.size());
            }
            const auto fork = field.find("fork");
            result.branches.push_back({name.toStdString(),
                                       fork ? std::optional(fork->duration()) : std::nullopt,
                                       timelineOf(field, result.shared)});
        }
        result.current = current.value_or(0);
        return result;
    }

    static std::vector<Bookmark> bookmarksOf(const Field& root) {
        std::vector<Bookmark> result;
        for (const Field& field : itemsOf(root, "bookmarks")) {
            if (result.size() == Bookmark::most)
                field.refuse(tr("over the limit of 1,000 bookmarks"));
            field.allowOnly("at, step, branch, name");
            Bookmark mark{qs(field.require("name").text()).simplified(),
                          Moment::endOf(field.require("at").duration())};
            if (mark.name.isEmpty() || mark.name.size() > Bookmark::longestName)
                field.refuse(tr("a bookmark needs a name of 1 to %1 characters").arg(Bookmark::longestName));
            if (const auto step = field.find("step"))
                mark.moment.steps = step->wholeNumber();
            if (mark.moment.steps < 0)
                field.check(
                    Problem{Problem::Kind::BelowMinimum, "step", std::to_string(mark.moment.steps), "0"});
            if (const auto branch = field.find("branch"))
                mark.branch = qs(branch->text()).simplified();
            result.push_back(mark);
        }
        std::ranges::stable_sort(result, {}, &Bookmark::moment);
        return result;
    }

    static bool isTrue(const Field& field) { return field.oneOf("true, false") == "true"; }

    /// Checks the owner's actions as they would run among the `shared` ones.
    Timeline timelineOf(const Field& owner, const Timeline& shared) {
        const std::vector<Field> fields = itemsOf(owner, "timeline");
        if (fields.size() + shared.size() > limits::timelineEntries)
            owner.check(
                Problem{Problem::Kind::OverLimit, "timeline", {}, std::to_string(limits::timelineEntries)});
        std::vector<std::pair<TimedAction, const Field*>> entries;
        entries.reserve(fields.size());
        for (const Field& field : fields)
            entries.emplace_back(m_specs.timedAction(field), &field);
        std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.first.at; });
        Setup setup = m_setup;
        auto next = shared.begin();
        for (auto& [entry, field] : entries) {
            // A branch may have made one of these impossible, which is a refusal in the run.
            for (; next != shared.end() && next->at <= entry.at; ++next)
                setup.apply(next->action);
            const Verdict problem = setup.apply(entry.action);
            if (!problem || !isAddedLater(*problem, entries))
                field->check(problem);
        }
        Timeline timeline;
        for (auto& [entry, field] : entries)
            timeline.push_back(std::move(entry));
        return timeline;
    }

    /// Acting on a consumer too early is a refusal in the run, as killing the dead is; a slip is an error.
    static bool isAddedLater(const Problem& problem,
                             const std::vector<std::pair<TimedAction, const Field*>>& all) {
        return problem.kind == Problem::Kind::UnknownConsumer &&
               std::ranges::any_of(all, [&](const auto& entry) {
                   const auto* add = std::get_if<action::Add>(&entry.first.action);
                   return add && add->consumer == problem.value;
               });
    }

    SpecReader m_specs;
    Setup m_setup;
    Scenario m_scenario;
    int m_counted = 0;
};

} // namespace

Timeline mergedTimeline(const Timeline& shared, const Timeline& own) {
    Timeline merged;
    std::ranges::merge(shared, own, std::back_inserter(merged), {}, &TimedAction::at, &TimedAction::at);
    return merged;
}

ScenarioReading readScenario(const YamlNode& root) {
    ScenarioReading reading;
    try {
        reading.scenario =
            ScenarioReader(reading.warnings)
                .read(Field("scenario", root.line, root), reading.branching, reading.bookmarks, reading.plan);
    } catch (const Diagnostic& error) {
        reading.error = error;
    }
    return reading;
}

ScenarioReading readScenario(const QByteArray& bytes) {
    try {
        return readScenario(*parseYaml(bytes));
    } catch (const Diagnostic& error) {
        return {std::nullopt, error, {}};
    }
}

ScenarioReading readScenarioFile(const QString& path) {
    try {
        return readScenario(InputFile::read(path));
    } catch (const Diagnostic& error) {
        return {std::nullopt, error, {}};
    }
}

} // namespace lab
