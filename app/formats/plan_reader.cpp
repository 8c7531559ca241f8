#include "app/formats/plan_reader.h"

#include "app/formats/scorecard.h"
#include "model/core/scenario/checks.h"

namespace lab {
namespace {

class PlanReader {
    Q_DECLARE_TR_FUNCTIONS(PlanReader)

public:
    static whatif::Plan read(const Field& field) {
        field.allowOnly("group, trials, downtime, runs-as, surge-times, surge-for, duration, changes-at, "
                        "variants, sweep, limits");
        whatif::Plan plan;
        if (const auto group = field.find("group"))
            plan.group = group->text();
        for (const Field& item : itemsOf(field, "trials"))
            plan.trials.insert(item.choice<whatif::Trial>());
        if (const auto downtime = field.find("downtime"))
            plan.downtime = downtime->duration();
        if (const auto kind = field.find("runs-as"))
            plan.runsAs = kind->choice<WorkloadKind>();
        if (const auto times = field.find("surge-times")) {
            plan.surge.times = times->smallNumber();
            times->check(checkRange("surge-times", plan.surge.times, 2, limits::times));
        }
        if (const auto length = field.find("surge-for"))
            plan.surge.length = length->duration();
        if (const auto given = field.find("limits"))
            plan.limits = limitsIn(*given);
        if (const auto length = field.find("duration")) {
            plan.length = length->duration();
            if (plan.length < Time(1s))
                length->check(Problem{Problem::Kind::BelowMinimum, "duration", length->text(), "1s"});
        }
        if (const auto at = field.find("changes-at"))
            plan.changesAt = at->duration();
        for (const Field& item : itemsOf(field, "variants")) {
            if (std::ssize(plan.variations) == whatif::mostVariants)
                item.refuse(tr("a comparison holds four variants at most"));
            item.allowOnly("way, with");
            plan.variations.push_back(variation(item));
        }
        if (const auto given = field.find("sweep"))
            plan.sweep = sweep(*given);
        return plan;
    }

private:
    static std::vector<Field> itemsOf(const Field& owner, std::string_view key) {
        const auto field = owner.find(key);
        return field ? field->items() : std::vector<Field>{};
    }

    static std::string valueOf(const Field& field) {
        return field.is(YamlNode::Kind::Null) ? "null" : field.text();
    }

    static void require(const Field& field, const Verdict& problem) {
        if (problem)
            field.refuse(ScoreWords::problem(*problem));
    }

    static whatif::Variation variation(const Field& field) {
        whatif::Variation result;
        if (const auto way = field.find("way"))
            result.way = way->choice<whatif::Way>();
        const auto with = field.find("with");
        for (const Field& entry : with ? with->entries() : std::vector<Field>{})
            require(entry, whatif::checkChange(
                               result.changes.emplace_back(whatif::changeOf(entry.key(), valueOf(entry)))));
        return result;
    }

    static whatif::Limits limitsIn(const Field& field) {
        field.allowOnly(whatif::Limits::keys);
        whatif::Limits result;
        for (const Field& entry : field.entries())
            require(entry, result.set(entry.key(), entry.is(YamlNode::Kind::Null) ? "" : entry.text()));
        return result;
    }

    static whatif::SweepPlan sweep(const Field& field) {
        field.allowOnly("way, with, set, values, seeds");
        whatif::SweepPlan result{variation(field), field.require("set").text()};
        for (const Field& item : field.require("values").items()) {
            const Verdict problem =
                whatif::checkChange(whatif::changeOf(result.key, result.values.emplace_back(valueOf(item))));
            require(problem && problem->kind == Problem::Kind::UnknownSetting ? field.require("set") : item,
                    problem);
        }
        require(field.require("values"), result.check());
        if (const auto seeds = field.find("seeds")) {
            result.seeds = seeds->smallNumber();
            require(*seeds, result.check());
        }
        return result;
    }
};

} // namespace

whatif::Plan readPlan(const Field& field) {
    return PlanReader::read(field);
}

} // namespace lab
