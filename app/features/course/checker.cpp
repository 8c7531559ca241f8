#include "app/features/course/checker.h"

#include "app/features/course/exercise.h"
#include "app/features/course/facts.h"
#include "app/formats/lesson/faults.h"
#include "app/words/language.h"
#include "app/words/trace.h"
#include "app/words/wording.h"

#include <QImage>

#include <algorithm>
#include <set>

namespace lab {
namespace {

QString sourceOf(const Expression& expression) {
    QStringList inside = expression.arguments;
    for (const Expression& operand : expression.operands)
        inside << sourceOf(operand);
    if (expression.kind == Expression::Kind::Operator)
        return inside.join(u' ' + expression.name + u' ');
    if (expression.name.isEmpty())
        return QString::number(expression.number);
    return inside.empty() ? expression.name : expression.name + u'(' + inside.join(", ") + u')';
}

QSet<QString> figuresOf(const Prose::Version& version) {
    QSet<QString> sources;
    for (const Expression& figure : version.figures)
        sources << sourceOf(figure);
    return sources;
}

bool isOnStage(const QString& spot, const QString& subject) {
    if (spot == "caption" || spot == "timeline" || spot == "panel")
        return true;
    if (spot == "group/phases" || spot == "group/outcome")
        return subject == (spot == "group/phases" ? "protocol" : "records");
    if (spot == "consumer/lane" || spot == "group/coordinator")
        return subject == "overview" || subject == "protocol";
    return subject != "rebalance" &&
           (subject != "protocol" || (spot != "broker" && spot != "topic/more" && spot != "topic/lag"));
}

} // namespace

std::vector<Diagnostic> Checker::check(const Lesson& lesson, Rules rules) {
    Faults faults;
    std::set<int> faultyLines;
    for (int draw = 0; draw < lesson.draws(); ++draw) {
        Script script(lesson, draw);
        std::vector<Diagnostic> found = check(script, rules);
        // A line is reported for the first draw that it fails in.
        std::erase_if(found, [&](const Diagnostic& fault) { return faultyLines.contains(fault.line); });
        for (const Diagnostic& fault : found) {
            faultyLines.insert(fault.line);
            faults.add(
                {fault.line, draw == 0 ? fault.cause : tr("in draw %1, %2").arg(draw + 1).arg(fault.cause)});
        }
    }
    return faults.all();
}

std::vector<Diagnostic> Checker::check(Script& script, Rules rules) {
    const Lesson& lesson = script.lesson();
    QStringList languages = rules == Rules::Strict ? language::all() : QStringList();
    for (const auto& [code, version] : lesson.title.versions)
        if (!code.isEmpty() && !languages.contains(code))
            languages << code;
    std::vector<const Prose*> texts{&lesson.title, &lesson.unit, &lesson.summary};
    for (const Prose& point : lesson.points)
        texts.push_back(&point);
    for (const Lever& lever : lesson.levers) {
        texts.insert(texts.end(), {&lever.label, &lever.help});
        for (const Lever::Choice& choice : lever.choices)
            texts.push_back(&choice.label);
    }
    std::vector<Diagnostic> faults;
    for (const Prose* prose : texts)
        if (!prose->in({}).figures.empty())
            faults.push_back({prose->line, tr("only the texts of a step can have figures")});
    for (const LessonStep& step : lesson.steps) {
        std::ranges::copy(step.prose(), std::back_inserter(texts));
        if (rules == Rules::Strict && step.asks() && !step.answers.front().claim && step.proofs.empty())
            faults.push_back(
                {step.line, tr("nothing tests this question; give its answers an 'if', or add a proof")});
        if (step.picture && QImage::fromData(step.picture->png, "PNG").isNull())
            faults.push_back({step.picture->text.line, tr("the picture is damaged, or too large")});
    }
    for (const Prose* prose : texts)
        std::ranges::copy(check(*prose, languages, rules), std::back_inserter(faults));
    std::vector<const Setup*> setups;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const Script::Take* take = nullptr;
        try {
            take = &script.take(index);
        } catch (const Diagnostic& error) {
            // The steps after it have no run to begin from, and may bring names of their own.
            faults.push_back(error);
            setups.clear();
            break;
        }
        setups.push_back(&take->before->history.world().setup());
        setups.push_back(&take->after->history.world().setup());
        for (const auto& [label, run] : take->labelled)
            setups.push_back(&run->history.world().setup());
        Checker checker(script, lesson.steps[index], *take, faults);
        for (const auto part :
             {&Checker::checkTexts, &Checker::checkClaims, &Checker::checkExercise, &Checker::checkGoal,
              &Checker::checkRefusals, &Checker::checkView, &Checker::checkContinuity}) {
            try {
                (checker.*part)();
            } catch (const Diagnostic& error) {
                faults.push_back(error);
            }
        }
    }
    std::deque<Script::Take> proven;
    for (const LessonStep& step : lesson.steps)
        for (const LessonStep& proof : step.proofs)
            try {
                const Script::Take& take = proven.emplace_back(script.play(proof));
                if (!setups.empty())
                    setups.push_back(&take.after->history.world().setup());
                Checker(script, proof, take, faults).checkClaims();
            } catch (const Diagnostic& error) {
                faults.push_back(error);
            }
    for (const EventPattern& pattern : lesson.patterns.all)
        if (const auto fault = pattern.faultIn(setups))
            faults.push_back(*fault);
    std::ranges::stable_sort(faults, {}, &Diagnostic::line);
    return faults;
}

std::vector<Diagnostic> Checker::check(const Prose& prose, const QStringList& languages, Rules rules) {
    // Digits belong in names, such as c1, KIP-848 and Kafka 4.0, and in `code`.
    static const QRegularExpression names("`[^`]*`|Kafka \\d[\\dx.]*|[A-Za-z_][A-Za-z0-9_.-]*");
    static const QRegularExpression digits("\\d+");
    static const QRegularExpression sentence("[a-z]{2,} [a-z]{2,}");
    static const QRegularExpression hangul("\\p{Hangul}");
    std::vector<Diagnostic> faults;
    // A lone name, such as JoinGroup, is the same in every language.
    const bool shared =
        prose.versions.contains({}) && (languages.size() < 2 || !prose.plain().contains(sentence));
    for (const QString& code : languages)
        if (!prose.empty() && !shared && !prose.versions.contains(code))
            faults.push_back({prose.line, tr("the text is missing in '%1'").arg(code)});
    for (const auto& [code, version] : prose.versions) {
        const QString words = version.words.join(u'…');
        if (const auto number = digits.match(QString(words).remove(names));
            number.hasMatch() && rules == Rules::Strict)
            faults.push_back(
                {version.line, tr("the number %1 does not come from the run; write a fact in braces")
                                   .arg(number.captured())});
        if (!std::ranges::all_of(version.figures, &Expression::readsTheRun))
            faults.push_back({version.line, tr("a figure in braces has no fact in it")});
        if (figuresOf(version) != figuresOf(prose.versions.begin()->second))
            faults.push_back({version.line, tr("the figures differ between the languages")});
        if (code == "ko" && words.contains(sentence) && !words.contains(hangul))
            faults.push_back({version.line, tr("the text under 'ko' is not Korean")});
    }
    return faults;
}

void Checker::checkFigures(const Prose& prose, const LessonRun& run) {
    for (const Expression& figure : prose.in({}).figures)
        if (Judge(run, m_take).value(figure).toString().remove(u'–').isEmpty())
            m_faults.push_back({figure.line, tr("{%1} has no value at this moment").arg(sourceOf(figure))});
}

void Checker::checkTexts() {
    for (const Prose* prose : m_step.prose()) {
        const bool afterwards =
            prose == &m_step.then ||
            std::ranges::any_of(m_step.answers, [&](const Answer& a) { return prose == &a.why; });
        checkFigures(*prose, afterwards ? *m_take.after : *m_take.before);
    }
}

void Checker::checkClaims() {
    const Judge judge(*m_take.after, m_take);
    const auto judged = [&](const Expression& claim) {
        if (!claim.readsTheRun())
            throw Diagnostic{claim.line, tr("this claim has no fact in it")};
        return judge.holds(claim);
    };
    for (const Expression& claim : m_step.expects)
        if (!judged(claim))
            m_faults.push_back({claim.line, tr("this is not so: %1").arg(evidence(claim))});
    for (const Answer& answer : m_step.answers)
        if (answer.claim && judged(*answer.claim) != answer.right)
            m_faults.push_back(
                {answer.claim->line, (answer.right ? tr("the right answer is not what the model does: %1")
                                                   : tr("a wrong answer is true of the run: %1"))
                                         .arg(evidence(*answer.claim))});
    for (const Need& need : m_step.needs) {
        if (!judged(need.claim))
            m_faults.push_back(
                {need.claim.line, tr("the solution does not meet this: %1").arg(evidence(need.claim))});
        if (need.figure)
            std::ignore = judge.value(*need.figure);
    }
    if (m_step.par) {
        const Figure par = judge.value(m_step.par->measure);
        if (par.kind == Figure::Kind::None || par.kind == Figure::Kind::Words || par.number < 0)
            m_faults.push_back(
                {m_step.par->measure.line, tr("par must be a number or a duration, from 0 up")});
    }
}

void Checker::checkExercise() {
    if (const Exercise::Moves key = Exercise(m_step, m_take).key();
        m_step.kind == LessonStep::Kind::Order && std::ranges::is_sorted(key))
        m_faults.push_back({m_step.line, tr("the items are in the right order already; shuffle them")});
}

void Checker::checkGoal() {
    const auto passes = [&](const LeverValues& changes) {
        const LessonRun run = m_script.attempt(m_step, m_take, changes);
        return Judge(run, m_take).meetsAll(m_step.needs);
    };
    bool idlePasses = m_step.kind == LessonStep::Kind::Fix && passes({});
    if (m_step.kind == LessonStep::Kind::Try) {
        LessonRun run = *m_take.before;
        Script::schedule(m_step.actions, run);
        idlePasses = Script::pursue(m_step, m_take, run);
    }
    if (idlePasses)
        m_faults.push_back({m_step.line, tr("the goal is met by doing nothing")});
    for (std::size_t index = 0; index < m_step.cheats.size(); ++index)
        if (passes(m_step.cheats[index]))
            m_faults.push_back({m_step.line, tr("the goal is met by cheat %1").arg(index + 1)});
}

void Checker::checkRefusals() {
    if (m_step.refuses || (m_step.actions.empty() && m_step.solution.empty()))
        return;
    const History& history = m_take.after->history;
    for (std::size_t index = m_take.before->history.eventsSoFar(); index < history.eventsSoFar(); ++index)
        if (const Event& event = history.events()[index]; event.as<event::ActionRefused>())
            m_faults.push_back({m_step.line, tr("%1; if that is the point, add refuses: true")
                                                 .arg(traceText(event, history.world().setup()))});
}

void Checker::checkView() {
    const World& first = m_take.before->history.world();
    const World& last = m_take.after->history.world();
    for (const QString& spot : m_step.spots)
        checkSpot(spot, first, m_step.stage);
    for (const QString& spot : m_step.spotsThen)
        checkSpot(spot, last, m_step.stageThen);
    for (const QString& subject : QSet{m_step.stage, m_step.stageThen})
        if (const QString part = subject == "records" ? "groups" : "coordinator";
            subject != "overview" && !m_step.parts.contains(part))
            m_faults.push_back(
                {m_step.line, tr("'%1' is hidden until the lesson shows %2").arg(subject, part)});
    if (!m_step.consumer.isEmpty() && !last.setup().consumerId(m_step.consumer.toStdString()).valid())
        m_faults.push_back({m_step.line, Wording::problem({Problem::Kind::UnknownConsumer, "consumer",
                                                           m_step.consumer.toStdString()})});
    if (!m_step.group.isEmpty() && !last.setup().groupId(m_step.group.toStdString()).valid())
        m_faults.push_back({m_step.line, Wording::problem({Problem::Kind::UnknownGroup, "group",
                                                           m_step.group.toStdString()})});
    const QString whom = m_step.inspect.section(u'/', 0, 0);
    const QString what = m_step.inspect.section(u'/', 1);
    const bool known = what == "coordinator" ? last.setup().groupId(whom.toStdString()).valid()
                                             : QStringList{{}, "request", "response"}.contains(what) &&
                                                   last.setup().consumerId(whom.toStdString()).valid();
    if (!m_step.inspect.isEmpty() && !known)
        m_faults.push_back({m_step.line, tr("there is nothing to inspect called '%1'")
                                             .arg(Wording::excerpt(m_step.inspect.toStdString()))});
}

void Checker::checkContinuity() {
    static const QRegularExpression onward(
        R"(^[“"*]*((?:(?:and|then|much|only|some|an?|few|little|several|half|two|three|many|…) )*)"
        R"((?:(?:moment|second|minute|hour|day|week|month|year|while|time|bit)s? )?later\b)"
        R"(|(?:and )?then\b|next,|(?:the )?next (?:morning|day|night|week)|afterwards?\b|meanwhile|soon\b)"
        R"(|eventually|by now|after (?:that|this|a while|some time|…)|time passes)"
        R"(|(?:그|얼마|잠시|조금|한참|며칠|…|\S* ?(?:초|분|시간|일|주|달|개월|년)) ?(?:뒤|후))"
        R"(|그 ?다음|그 ?사이|그러고|그러자|이후|이어서|나중에|다음 ?날|이튿날|시간이 (?:흘러|지나)))",
        QRegularExpression::CaseInsensitiveOption);
    if (!m_script.lesson().beginsAnew(static_cast<int>(&m_step - m_script.lesson().steps.data())))
        return;
    for (const Prose* prose : {&m_step.heading, &m_step.text})
        for (const auto& [code, version] : prose->versions)
            if (const auto opening = onward.match(version.words.join(u'…')); opening.hasMatch())
                m_faults.push_back(
                    {version.line, tr("'%1' says that the run goes on, but this step begins a new one, with "
                                      "its own clock and member ids")
                                       .arg(opening.captured(1))});
}

void Checker::checkSpot(const QString& spot, const World& world, const QString& subject) {
    // Each with the part of the window that it is in.
    static const std::map<QString, QString> spots{{"consumer", "groups"},
                                                  {"consumer/status", "groups"},
                                                  {"consumer/memberId", "coordinator"},
                                                  {"consumer/rings", "rings"},
                                                  {"consumer/lane", "coordinator"},
                                                  {"consumer/kill", "controls"},
                                                  {"consumer/stop", "controls"},
                                                  {"consumer/start", "controls"},
                                                  {"consumer/restart", "controls"},
                                                  {"consumer/more", "controls"},
                                                  {"consumer/static", "static"},
                                                  {"group", "groups"},
                                                  {"group/totals", "groups"},
                                                  {"group/coordinator", "coordinator"},
                                                  {"group/phases", "coordinator"},
                                                  {"group/outcome", "groups"},
                                                  {"group/add", "controls"},
                                                  {"group/more", "controls"},
                                                  {"group/settings", "settings"},
                                                  {"group/static", "static"},
                                                  {"group/protocol", "protocol"},
                                                  {"topic", ""},
                                                  {"topic/more", ""},
                                                  {"topic/lag", "offsets"},
                                                  {"partition", ""},
                                                  {"broker", "brokers"},
                                                  {"caption", "captions"},
                                                  {"timeline", ""},
                                                  {"panel", ""}};
    const QString name = spot.section(u'/', 0, 0);
    const Setup& setup = world.setup();
    const int broker = name.startsWith("broker") ? name.mid(6).toInt() : 0;
    const QString kind = setup.consumerId(name.toStdString()).valid()                 ? "consumer"
                         : setup.groupId(name.toStdString()).valid()                  ? "group"
                         : setup.topicId(name.toStdString()).valid()                  ? "topic"
                         : setup.partitionNamed(name.toStdString())                   ? "partition"
                         : broker > 0 && broker <= setup.cluster().brokers            ? "broker"
                         : QStringList{"caption", "timeline", "panel"}.contains(name) ? name
                                                                                      : QString();
    const auto found = spots.find(kind + spot.mid(name.size()));
    if (found == spots.end() || (kind == "panel" && m_step.panelThen.isEmpty()))
        m_faults.push_back(
            {m_step.line,
             tr("there is nothing to spotlight called '%1'").arg(Wording::excerpt(spot.toStdString()))});
    else if (!found->second.isEmpty() && !m_step.parts.contains(found->second))
        m_faults.push_back({m_step.line, tr("'%1' is hidden until the lesson shows %2")
                                             .arg(Wording::excerpt(spot.toStdString()), found->second)});
    else if (!isOnStage(found->first, subject))
        m_faults.push_back(
            {m_step.line,
             tr("'%1' is not in view with stage: %2").arg(Wording::excerpt(spot.toStdString()), subject)});
}

QString Checker::evidence(const Expression& claim) const {
    if (claim.kind != Expression::Kind::Operator && claim.name != "not")
        return claim.readsTheRun()
                   ? sourceOf(claim) + " = " + Judge(*m_take.after, m_take).value(claim).toString()
                   : QString();
    QStringList parts;
    for (const Expression& operand : claim.operands)
        parts << evidence(operand);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join("; ");
}

} // namespace lab
