#include "app/cli/commands.h"

#include "app/cli/progress_line.h"
#include "app/features/export/export_job.h"
#include "app/formats/config_writer.h"
#include "app/formats/yaml_tree.h"
#include "app/services/comparison/decision_page.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"
#include "model/whatif/script.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace lab::cli {
namespace {

/// What both commands take.
class WhatIfArguments : public Arguments {
    Q_DECLARE_TR_FUNCTIONS(WhatIfArguments)

public:
    WhatIfArguments(const QStringList& words, const QString& purpose, const QString& syntax,
                    const QList<QCommandLineOption>& options)
        : Arguments(words, purpose, options + sharedOptions(), Takes::Scenarios, syntax) {
        if (has("threads"))
            BackgroundJobs::setThreads(count("threads", 1, 256));
    }

    /// Before the long work, for a command that has verdictOptions().
    void checkOutputs() {
        if (has("output"))
            drawing([&] {
                Artwork::formatOf(value("output"));
                ExportFile::check(value("output"), files());
            });
        if (has("page"))
            drawing([&] { DecisionPage::isMarkdown(value("page")); });
        m_dark = pictureChoice("theme", {"light", "dark"}) == 1;
    }

    void require(const Verdict& problem) const {
        if (problem)
            refuse(ScoreWords::problem(*problem));
    }

    [[nodiscard]] int count(const QString& option, int otherwise, int most) const {
        const std::string given = value(option).toStdString();
        const auto number = has(option) ? text::wholeNumber(given) : otherwise;
        if (!number || *number < 1 || *number > most)
            refuse(tr("--%1 must be a whole number from 1 to %2, not '%3'")
                       .arg(option, QString::number(most), Wording::excerpt(given)));
        return static_cast<int>(*number);
    }

    /// Its place among the choices, for an option of the picture.
    [[nodiscard]] std::optional<int> pictureChoice(const QString& option, const QStringList& choices) const {
        if (!has(option))
            return std::nullopt;
        if (!has("output"))
            refuse(tr("--%1 needs --output").arg(option));
        return static_cast<int>(choices.indexOf(choice(option, choices)));
    }

    [[nodiscard]] std::pair<std::string, std::string> pair(const QString& option,
                                                           const QString& given) const {
        if (!given.contains(u'='))
            refuse(tr("--%1 needs a setting, '=' and a value, not '%2'")
                       .arg(option, Wording::excerpt(given.toStdString())));
        return {given.section(u'=', 0, 0).trimmed().toStdString(),
                given.section(u'=', 1).trimmed().toStdString()};
    }

    /// A file, and the question that the options put to it.
    struct Question {
        QString file;
        Scenario scenario;
        whatif::Plan plan;
    };

    /// With `stored`, the options only overrule what the file stores. Without --group or a stored one, it
    /// watches `usual`, or else the first group.
    [[nodiscard]] Question question(const QString& file, bool stored, const std::string& usual = {}) const {
        ScenarioReading read = reading(file);
        Question asked{file, std::move(*read.scenario), stored ? read.plan : whatif::Plan()};
        const Setup setup = setupAt(asked.scenario, never);
        if (setup.groups().empty())
            throw Exit{BadInput, Diagnostic{0, tr("there is no group to score")}.toString(file)};
        whatif::Plan& plan = asked.plan;
        if (has("group") || setup.groupId(usual).valid())
            plan.group = has("group") ? value("group").toStdString() : usual;
        if (has("trial"))
            plan.trials = trials();
        if (has("downtime"))
            plan.downtime = time("downtime");
        if (has("downtime") && !plan.trials.contains(whatif::Trial::Deploy) &&
            !plan.trials.contains(whatif::Trial::Migrate))
            refuse(QCoreApplication::translate("WhatIfArguments",
                                               "--downtime needs --trial deploy or migrate; for the file's "
                                               "own restarts use --with downtime=T"));
        if (has("runs-as"))
            plan.runsAs = valueNamed<WorkloadKind>(
                choice("runs-as", {"none", "deployment", "statefulset"}).toStdString());
        plan.surge.times = count("surge-times", plan.surge.times, limits::times);
        if (has("surge-for"))
            plan.surge.length = time("surge-for");
        if (has("until"))
            plan.length = time("until");
        return asked;
    }

    [[nodiscard]] whatif::Changes changes() const {
        whatif::Changes all;
        for (const QString& each : values("with")) {
            const auto [key, given] = pair("with", each);
            all.push_back(whatif::changeOf(key, given));
        }
        return all;
    }

    /// That variant, with the changes of --with.
    [[nodiscard]] whatif::Subject subject(const Question& asked, const whatif::Variation& variation) const {
        whatif::Subject run{asked.scenario, {}};
        if (const Verdict problem = asked.plan.build(run, variation, changes()))
            throw Exit{BadInput, Diagnostic{0, ScoreWords::problem(*problem)}.toString(asked.file)};
        return run;
    }

    void report(const QJsonObject& json, const TextTable& table) const {
        print(has("json") ? QString::fromUtf8(QJsonDocument(json).toJson()) : table.plain());
    }

    [[nodiscard]] bool draws() const { return has("output") || has("page"); }
    void draw(const ResultSheet& sheet, const Choices& choices, const QString& config) const {
        Theme theme;
        theme.setDark(m_dark);
        if (has("output"))
            drawing([&] { sheet.artwork(theme).save(value("output")); });
        if (has("page"))
            drawing([&] { DecisionPage(sheet, choices, config).save(value("page"), files()); });
    }
    /// Those of the commands that end in a verdict.
    static QList<QCommandLineOption> verdictOptions() {
        return {{{"o", "output"}, tr("Also draw the charts and the table, as .png, .svg or .pdf."), "OUT"},
                {"theme", tr("Of that picture: light or dark."), "THEME"},
                {"page", tr("Also write one page for a team, as .pdf or .md."), "OUT"},
                {"config", tr("Print only what to change for the run that the verdict chooses.")}};
    }

private:
    static QList<QCommandLineOption> sharedOptions() {
        return {{"json", tr("Print JSON instead of a table.")},
                {"group", tr("The group to change and score, instead of the first."), "G"},
                {"with", tr("Change this in every run. It may be given more than once."), "KEY=VALUE"},
                {"trial",
                 tr("Try every run with any of deploy, scale-up, crash, slow-downstream, surge and migrate, "
                    "or with "
                    "none."),
                 "LIST"},
                {"runs-as",
                 tr("How that deploy rolls, where the file does not say: none, deployment or statefulset."),
                 "KIND"},
                {"surge-times", tr("How many times the usual traffic a surge brings; 8 by default."), "N"},
                {"surge-for", tr("How long it lasts; 10m by default."), "T"},
                {"downtime", tr("How long a restart of that deploy takes; 20s by default."), "T"},
                {"until", tr("End every run at this time instead of the longest duration."), "T"},
                {"seed", tr("Use this seed instead of the file's."), "N"},
                {"threads", tr("Use this many instead of one for each core."), "N"}};
    }
    template <class Work>
    void drawing(const Work& work) const {
        try {
            work();
        } catch (const ExportError& error) {
            refuse(error.cause);
        }
    }

    [[nodiscard]] std::set<whatif::Trial> trials() const {
        std::set<whatif::Trial> chosen;
        for (const QString& list : values("trial")) {
            for (const std::string& each : text::list(list.toStdString())) {
                if (const auto trial = valueNamed<whatif::Trial>(each))
                    chosen.insert(*trial);
                else if (each != "none")
                    refuse(Wording::problem(
                        {Problem::Kind::NotAChoice, "--trial", each, choicesOf<whatif::Trial>() + ", none"}));
            }
        }
        return chosen;
    }

    bool m_dark = false;
};

/// Waits for jobs, and shows how far they are.
class WhatIfWait {
    Q_DECLARE_TR_FUNCTIONS(WhatIfWait)

public:
    void finish(BackgroundJobs& jobs) {
        jobs.finish([this](double share) { m_line.show(share); });
        if (!jobs.failure().isEmpty())
            throw Exit{CheckFailed, jobs.failure()};
    }

    void run(Scoring::Jobs work, Time until, BackgroundJobs::Part part) {
        BackgroundJobs jobs;
        jobs.start(std::move(work), until, {}, part);
        finish(jobs);
    }

private:
    ProgressLine m_line{tr("Simulating")};
};

Scorecard scored(Scorecard asked) {
    WhatIfWait wait;
    const auto scoring = std::make_shared<Scoring>(std::move(asked));
    wait.run(scoring->rehearsals(), scoring->card.stretch.to, {0, 0.02});
    Scoring::Jobs jobs = scoring->firstScores();
    std::ranges::move(scoring->otherScores(), std::back_inserter(jobs));
    const double scoredAt = scoring->card.spreads() ? 0.95 : 0.6;
    wait.run(std::move(jobs), scoring->card.stretch.to, {0.02, scoredAt});
    const auto card = std::make_shared<Scorecard>(scoring->card);
    card->choose();
    wait.run({Scoring::parting(card)}, card->stretch.to, {scoredAt, 1});
    return *card;
}

/// Rules on the runs, draws them if there is a sheet, and prints the result.
void conclude(const WhatIfArguments& arguments, const Choices& choices, const whatif::Subject& present,
              std::optional<ResultSheet> sheet, QJsonObject json, TextTable table) {
    const auto ruling = std::make_shared<whatif::Ruling>();
    WhatIfWait().run({Scoring::ruling(choices, ruling)}, 1s, {1, 1});
    table.verdict = VerdictWords::of(choices, *ruling);
    VerdictWords::addTo(json, choices, *ruling);
    const QString config =
        ruling->gain ? ConfigWriter::changes(present, choices.runs[ruling->best.front()]) : QString();
    if (sheet) {
        sheet->setVerdict(table.verdict);
        arguments.draw(*sheet, choices, config);
    }
    if (arguments.has("config"))
        print(config.isEmpty() ? "# " + WhatIfArguments::tr("There is nothing to change.") + u'\n' : config);
    else
        arguments.report(json, table);
}

Scorecard variantsIn(const WhatIfArguments& arguments, const QString& file) {
    WhatIfArguments::Question asked = arguments.question(file, true);
    if (arguments.has("four-ways"))
        asked.plan.variations = whatif::fourWays();
    if (asked.plan.variations.empty())
        arguments.refuse(Commands::tr("give two or more scenario files, one with --four-ways, or one "
                                      "that stores variants; see --help"));
    Scorecard card{.bounds = asked.plan.bounds()};
    for (const whatif::Variation& variation : asked.plan.variations) {
        card.names << ScoreWords::name(variation);
        card.runs.push_back(arguments.subject(asked, variation));
    }
    return card;
}

Scorecard filesIn(const WhatIfArguments& arguments, const QStringList& files) {
    Scorecard card;
    QSet<QString> shortNames;
    for (const QString& file : files) {
        const auto asked = arguments.question(file, false, card.runs.empty() ? "" : card.runs.front().group);
        card.runs.push_back(arguments.subject(asked, {}));
        card.bounds = asked.plan.bounds();
        shortNames << QFileInfo(file).fileName();
    }
    for (const QString& file : files)
        card.names << (shortNames.size() == files.size() ? QFileInfo(file).fileName() : file);
    return card;
}

} // namespace

ExitCode Commands::compare(const QStringList& words) {
    WhatIfArguments arguments(
        words, tr("Runs several scenarios, or the variants that one stores, and scores them side by side."),
        "FILE...",
        WhatIfArguments::verdictOptions() +
            QList<QCommandLineOption>{
                {"four-ways", tr("Compare one file as eager, static, cooperative and KIP-848.")},
                {"from", tr("Count from this time instead of 0 or the trial's start."), "T"}});
    arguments.checkOutputs();
    const QStringList files = arguments.files();
    if (files.empty() || (arguments.has("four-ways") && files.size() > 1))
        arguments.refuse(tr("give two or more scenario files, one with --four-ways, or one that stores "
                            "variants; see --help"));
    Scorecard card = files.size() == 1 ? variantsIn(arguments, files.first()) : filesIn(arguments, files);
    card.stretch = whatif::stretchOf(card.runs, card.bounds);
    if (arguments.has("from")) {
        card.bounds.from = arguments.time("from");
        if (card.bounds.from > card.stretch.to)
            arguments.refuse(tr("--from lies after the end of the runs"));
    }
    // Unlike the scores, the charts need each run's history.
    std::optional<Comparison> comparison;
    if (arguments.draws()) {
        if (std::ssize(card.runs) > whatif::mostVariants)
            arguments.refuse(tr("a picture holds four runs at most"));
        comparison.emplace().show(card);
        WhatIfWait().finish(*comparison->jobs());
    }
    card = comparison ? comparison->card() : scored(card);
    conclude(arguments, Choices(card),
             files.size() == 1 ? arguments.subject(arguments.question(files.first(), true), {})
                               : card.runs.front(),
             comparison ? std::optional(ResultSheet(*comparison)) : std::nullopt, ScoreWords::json(card),
             ScoreWords::table(card));
    return Success;
}

ExitCode Commands::sweep(const QStringList& words) {
    WhatIfArguments arguments(
        words, tr("Runs a scenario at several values of one setting, and scores each."),
        "FILE [--set KEY=V1,V2...]",
        WhatIfArguments::verdictOptions() +
            QList<QCommandLineOption>{
                {"set", tr("The setting and its values, instead of the sweep that the file stores."),
                 "KEY=V1,V2"},
                {"seeds", tr("How many seeds to run each value with; 5 by default."), "N"},
                {"plot", tr("The outcome for the picture to plot, by its JSON key."), "KEY"}});
    arguments.checkOutputs();
    const std::optional<int> plotted = arguments.pictureChoice("plot", ScoreWords::keys());
    if (arguments.files().size() != 1)
        arguments.refuse(tr("give one scenario file; see --help"));
    WhatIfArguments::Question asked = arguments.question(arguments.files().first(), true);
    asked.plan = asked.plan.forSweep();
    if (arguments.values("set").size() > 1 || (!arguments.has("set") && !asked.plan.sweep))
        arguments.refuse(
            tr("give --set KEY=V1,V2 once, or a file that stores a sweep; --with changes other settings"));
    whatif::SweepPlan plan = asked.plan.sweep.value_or(whatif::SweepPlan{});
    if (arguments.has("set")) {
        const auto [key, values] = arguments.pair("set", arguments.value("set"));
        plan = {{}, key, text::list(values)};
        std::erase(plan.values, "");
    }
    const auto result = std::make_shared<whatif::Sweep>(
        whatif::Sweep{plan.key, plan.values, arguments.count("seeds", plan.seeds, whatif::mostSweepSeeds),
                      asked.plan.bounds()});
    {
        WhatIfWait wait;
        const auto problem = std::make_shared<Verdict>();
        wait.run({Scoring::planning(result, arguments.subject(asked, plan.base), problem)}, 0s, {0, 0});
        arguments.require(*problem);
        wait.run(Scoring::of(result), result->stretch.to, {0, 1});
    }
    SweepModel model;
    model.adopt(result, plan.base == whatif::Variation{} ? std::nullopt : std::optional(plan.base),
                plotted ? std::optional(static_cast<whatif::Outcome>(*plotted)) : std::nullopt);
    const ResultSheet sheet(model);
    conclude(arguments, Choices(*result), arguments.subject(asked, {}), sheet, ScoreWords::json(*result),
             sheet.table());
    return Success;
}

ExitCode Commands::find(const QStringList& words) {
    const WhatIfArguments arguments(
        words, tr("Looks for settings with which a group stays within limits, through its trials."),
        "FILE [--limit KEY=VALUE...]",
        {{"limit",
          tr("The most delay, duplicates, lost, rebalances or pods, such as delay=1m. It may be given more "
             "than once."),
          "KEY=VALUE"}});
    if (arguments.files().size() != 1)
        arguments.refuse(tr("give one scenario file; see --help"));
    WhatIfArguments::Question asked = arguments.question(arguments.files().first(), true);
    asked.plan = asked.plan.forSweep();
    for (const QString& each : arguments.values("limit")) {
        const auto [key, given] = arguments.pair("limit", each);
        arguments.require(asked.plan.limits.set(key, given));
    }
    const whatif::Subject base = arguments.subject(asked, {});
    if (const QString cause = SearchWords::problem(base); !cause.isEmpty())
        throw Exit{BadInput, Diagnostic{0, cause}.toString(asked.file)};
    // The search begins from the scenario with the changes of --with, and without its trials.
    whatif::Plan bare{.group = asked.plan.group, .runsAs = asked.plan.runsAs};
    const whatif::Subject start = arguments.subject({asked.file, asked.scenario, bare}, {});
    const auto search = std::make_shared<whatif::Search>(start.scenario, asked.plan);
    {
        WhatIfWait wait;
        double left = 1;
        for (Scoring::Jobs jobs = Scoring::of(search); !jobs.empty(); jobs = Scoring::of(search)) {
            wait.run(jobs, whatif::Search::wholeRun, {1 - left, 1 - left / 2});
            left /= 2;
        }
    }
    arguments.report(SearchWords::json(*search), SearchWords::table(*search));
    if (!arguments.has("json"))
        print(u'\n' + SearchWords::grid(*search).plain());
    return Success;
}

} // namespace lab::cli
