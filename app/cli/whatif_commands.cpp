#include "app/cli/whatif_commands.h"

#include "app/formats/wording.h"
#include "app/formats/yaml_tree.h"
#include "app/whatif/result_sheet.h"
#include "model/base/limits.h"
#include "model/base/text.h"
#include "model/whatif/script.h"
#include "model/whatif/trial.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace lab::cli {
namespace {

/// What both commands take. Unlike the others they may have several scenarios, and options that repeat.
class WhatIfArguments : public QCommandLineParser {
    Q_DECLARE_TR_FUNCTIONS(WhatIfArguments)

public:
    WhatIfArguments(const QStringList& words, const QString& purpose, const QString& syntax,
                    const QList<QCommandLineOption>& options)
        : m_command(words.first()) {
        setApplicationDescription(purpose);
        addPositionalArgument("FILE", tr("A scenario file."), m_command + u' ' + syntax);
        addOptions(options);
        addOptions(
            {{"json", tr("Print JSON instead of a table.")},
             {{"o", "output"}, tr("Also draw the charts and the table, as .png, .svg or .pdf."), "OUT"},
             {"theme", tr("Of that picture: light or dark."), "THEME"},
             {"group", tr("The group to change and score, instead of the first."), "G"},
             {"with", tr("Change this in every run. It may be given more than once."), "KEY=VALUE"},
             {"trial", tr("Add to every run any of deploy, scale-up and crash."), "LIST"},
             {"downtime", tr("How long a restart of that deploy takes; 20s by default."), "T"},
             {"until", tr("End every run at this time instead of the longest duration."), "T"},
             {"seed", tr("Use this seed instead of the file's."), "N"},
             {"threads", tr("Use this many instead of one for each core."), "N"},
             {{"h", "help"}, tr("Show this help.")}});
        if (!parse(words))
            refuse(errorText());
        if (isSet("help")) {
            print(helpText());
            throw Exit{Success};
        }
        if (isSet("threads"))
            BackgroundJobs::pool().setMaxThreadCount(count("threads", 1, 256));
        if (isSet("output"))
            drawing([&] { Artwork::formatOf(value("output")); });
        m_dark = choice("theme", {"light", "dark"}) == 1;
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw Exit{BadInput, QStringLiteral("rebalance-lab %1: %2").arg(m_command, cause)};
    }
    void require(const Verdict& problem) const {
        if (problem)
            refuse(ScoreWords::problem(*problem));
    }

    [[nodiscard]] int count(const QString& option, int otherwise, int most) const {
        const std::string given = value(option).toStdString();
        const auto number = isSet(option) ? text::wholeNumber(given) : otherwise;
        if (!number || *number < 1 || *number > most)
            refuse(tr("--%1 must be a whole number from 1 to %2, not '%3'")
                       .arg(option, QString::number(most), Wording::excerpt(given)));
        return static_cast<int>(*number);
    }

    [[nodiscard]] Time time(const QString& option, Time otherwise) const {
        const std::string given = value(option).toStdString();
        const auto read = isSet(option) ? text::duration(given) : otherwise;
        if (!read)
            refuse(Wording::problem({Problem::Kind::NotADuration, "--" + option.toStdString(), given}));
        if (*read > limits::duration)
            refuse(Wording::problem({Problem::Kind::OverLimit, "duration", {}, "30"}));
        return *read;
    }

    /// Its place among the choices, for an option of the picture.
    [[nodiscard]] std::optional<int> choice(const QString& option, const QStringList& choices) const {
        if (!isSet(option))
            return std::nullopt;
        if (!isSet("output"))
            refuse(tr("--%1 needs --output").arg(option));
        if (!choices.contains(value(option)))
            refuse(Wording::problem({Problem::Kind::NotAChoice, "--" + option.toStdString(),
                                     value(option).toStdString(), choices.join(", ").toStdString()}));
        return static_cast<int>(choices.indexOf(value(option)));
    }

    [[nodiscard]] std::pair<std::string, std::string> pair(const QString& option,
                                                           const QString& given) const {
        if (!given.contains(u'='))
            refuse(tr("--%1 needs a setting, '=' and a value, not '%2'")
                       .arg(option, Wording::excerpt(given.toStdString())));
        return {given.section(u'=', 0, 0).trimmed().toStdString(),
                given.section(u'=', 1).trimmed().toStdString()};
    }

    /// The file with its trials and changes. Without --group it watches `usual`, or else its first group.
    [[nodiscard]] whatif::Subject subject(const QString& file, const std::string& usual = {}) const {
        QStringList words{m_command};
        if (isSet("seed"))
            words << "--seed=" + value("seed");
        whatif::Subject run{Arguments(words << "--" << file, {}, {}).scenario(),
                            value("group").toStdString()};
        const auto blame = [&](const Verdict& problem) {
            if (problem)
                throw Exit{BadInput, Diagnostic{0, ScoreWords::problem(*problem)}.toString(file)};
        };
        Setup setup = whatif::setupAt(run.scenario, never);
        if (setup.groups().empty())
            throw Exit{BadInput, Diagnostic{0, tr("there is no group to score")}.toString(file)};
        if (!isSet("group"))
            run.group = setup.groupId(usual).valid() ? usual : setup.groups().front().name;
        blame(setup.apply(action::Set{{}, run.group, {}}));
        blame(whatif::addTrials(run.scenario, trials(), run.group));
        whatif::Changes changes;
        for (const QString& each : values("with")) {
            const auto [key, given] = pair("with", each);
            changes.push_back({key, given == "null" ? std::nullopt : std::optional(given)});
        }
        if (!changes.empty())
            blame(whatif::change(run.scenario, changes, run.group));
        return run;
    }

    template <class Result>
    void report(const Result& result) const {
        print(isSet("json") ? QString::fromUtf8(QJsonDocument(ScoreWords::json(result)).toJson())
                            : ScoreWords::table(result).plain());
    }

    void draw(const ResultSheet& sheet) const {
        Theme theme;
        theme.setDark(m_dark);
        drawing([&] { sheet.artwork(theme).save(value("output")); });
    }

private:
    template <class Work>
    void drawing(const Work& work) const {
        try {
            work();
        } catch (const ExportError& error) {
            refuse(error.cause);
        }
    }

    [[nodiscard]] whatif::Trials trials() const {
        constexpr std::string_view names = "deploy, scale-up, crash";
        whatif::Trials result;
        result.downtime = time("downtime", result.downtime);
        for (const QString& list : values("trial")) {
            for (const std::string& each : text::list(list.toStdString())) {
                const auto place = text::placeIn(names, each);
                if (!place)
                    refuse(
                        Wording::problem({Problem::Kind::NotAChoice, "--trial", each, std::string(names)}));
                result.chosen.insert(static_cast<whatif::Trial>(*place));
            }
        }
        if (isSet("downtime") && !result.chosen.contains(whatif::Trial::Deploy))
            refuse(QCoreApplication::translate(
                "WhatIfArguments",
                "--downtime needs --trial deploy; for the file's own restarts use --with downtime=T"));
        return result;
    }

    QString m_command;
    bool m_dark = false;
};

void await(BackgroundJobs& jobs) {
    jobs.finish();
    if (!jobs.failure().isEmpty())
        throw Exit{CheckFailed, jobs.failure()};
}

template <class Result>
void simulate(const std::shared_ptr<Result>& result) {
    BackgroundJobs jobs;
    jobs.start(BackgroundJobs::scoring(result), result->stretch.to);
    await(jobs);
}

} // namespace

ExitCode WhatIfCommands::compare(const QStringList& words) {
    const WhatIfArguments arguments(
        words, tr("Runs scenarios over the same stretch of time, and scores them side by side."),
        "FILE FILE...",
        {{"four-ways", tr("Compare one file as eager, static, cooperative and KIP-848.")},
         {"from", tr("Count from this time instead of 0."), "T"}});
    const QStringList files = arguments.positionalArguments();
    const bool fourWays = arguments.isSet("four-ways");
    if (fourWays ? files.size() != 1 : files.size() < 2)
        arguments.refuse(tr("give two or more scenario files, or one with --four-ways; see --help"));
    const auto card = std::make_shared<Scorecard>();
    QSet<QString> shortNames;
    for (const QString& file : files) {
        card->runs.push_back(arguments.subject(file, card->runs.empty() ? "" : card->runs.front().group));
        shortNames << QFileInfo(file).fileName();
    }
    for (const QString& file : files)
        card->names << (shortNames.size() == files.size() ? QFileInfo(file).fileName() : file);
    if (fourWays) {
        using whatif::Way;
        const whatif::Subject base = card->runs.front();
        *card = {};
        for (const Way way : {Way::Eager, Way::Static, Way::Cooperative, Way::Consumer}) {
            card->names << ScoreWords::name(way);
            arguments.require(
                whatif::change(card->runs.emplace_back(base).scenario, whatif::changesFor(way), base.group));
        }
    }
    for (const whatif::Subject& run : card->runs)
        card->stretch.to = std::max(card->stretch.to, run.scenario.duration);
    card->stretch = {arguments.time("from", 0s), arguments.time("until", card->stretch.to)};
    if (card->stretch.from > card->stretch.to)
        arguments.refuse(tr("--from lies after the end of the runs"));
    if (arguments.isSet("output")) {
        if (std::ssize(card->runs) > Comparison::mostVariants)
            arguments.refuse(tr("a picture holds four runs at most"));
        // Unlike the scores, the charts need each run's history.
        Comparison comparison;
        comparison.show(*card);
        await(*comparison.jobs());
        arguments.draw(ResultSheet(comparison));
        *card = comparison.card();
    } else {
        simulate(card);
    }
    arguments.report(*card);
    return Success;
}

ExitCode WhatIfCommands::sweep(const QStringList& words) {
    const WhatIfArguments arguments(
        words, tr("Runs a scenario at several values of one setting, and scores each."),
        "FILE --set KEY=V1,V2...",
        {{"set", tr("The setting and its values."), "KEY=V1,V2"},
         {"seeds", tr("How many seeds to run each value with; 5 by default."), "N"},
         {"plot", tr("The outcome for the picture to plot, by its JSON key."), "KEY"}});
    const std::optional<int> plotted = arguments.choice("plot", ScoreWords::keys());
    if (arguments.positionalArguments().size() != 1)
        arguments.refuse(tr("give one scenario file; see --help"));
    if (arguments.values("set").size() != 1)
        arguments.refuse(tr("give --set KEY=V1,V2 once; --with changes other settings"));
    const auto [key, values] = arguments.pair("set", arguments.value("set"));
    const auto result = std::make_shared<whatif::Sweep>(
        whatif::Sweep{key, text::list(values), arguments.count("seeds", 5, whatif::mostSweepSeeds)});
    std::erase(result->values, "");
    arguments.require(result->plan(arguments.subject(arguments.positionalArguments().first())));
    result->stretch.to = arguments.time("until", result->stretch.to);
    simulate(result);
    if (arguments.isSet("output")) {
        SweepModel model;
        model.adopt(result, plotted ? std::optional(static_cast<whatif::Outcome>(*plotted)) : std::nullopt);
        arguments.draw(ResultSheet(model));
    }
    arguments.report(*result);
    return Success;
}

} // namespace lab::cli
