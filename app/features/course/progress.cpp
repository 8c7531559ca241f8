#include "app/features/course/progress.h"

#include "app/formats/own_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

#include <algorithm>

namespace lab {
namespace {

template <class Value>
QJsonObject byStep(const std::map<int, Value>& values) {
    QJsonObject object;
    for (const auto& [step, value] : values)
        object[QString::number(step)] = QJsonValue::fromVariant(value);
    return object;
}

QJsonArray arrayOf(const std::set<int>& steps) {
    QJsonArray array;
    for (const int step : steps)
        array << step;
    return array;
}

} // namespace

void LessonProgress::count(const Deed& deed, const LessonStep& at, bool right) {
    if (deed.kind == Deed::Kind::Answer) {
        answers.emplace(deed.step, right);
        misses += at.kind == LessonStep::Kind::Diagnose && !right ? 1 : 0;
    }
    if (deed.kind == Deed::Kind::Hint)
        ++hints[deed.step];
    sawSolution |= deed.kind == Deed::Kind::Solution;
}

void LessonProgress::beginAttempt(int number) {
    attempt = number;
    hints.clear();
    misses = 0;
    sawSolution = false;
}

QList<int> LessonProgress::openSteps(const Lesson& lesson) const {
    QList<int> open;
    for (int index = 0; !finished && index < std::ssize(lesson.steps); ++index) {
        const LessonStep& each = lesson.steps[index];
        if (!done.contains(index) || (each.isQuestion() && !answers.contains(index)) || (each.par && !score))
            open << index;
    }
    return open;
}

int LessonProgress::stepToResume(const Lesson& lesson) const {
    return step < std::ssize(lesson.steps) - 1 ? step : openSteps(lesson).value(0);
}

int LessonProgress::hintsTaken() const {
    int sum = 0;
    for (const auto& [at, count] : hints)
        sum += count;
    return sum;
}

int LessonProgress::rightAnswers() const {
    return static_cast<int>(std::ranges::count_if(answers, [](const auto& answer) { return answer.second; }));
}

QString Progress::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/rebalance-lab/progress.json";
}

void Progress::open(const QString& path) {
    *this = {};
    m_path = path;
    read();
}

LessonProgress Progress::of(const QString& lesson) const {
    return hasBegun(lesson) ? m_state.lessons.at(lesson) : LessonProgress{};
}

template <typename Change>
void Progress::update(const Change& change) {
    const bool writable = read();
    change();
    if (!writable)
        return;
    QDir().mkpath(QFileInfo(m_path).path());
    const QString problem = own_file::write(m_path, QJsonDocument(toJson()).toJson());
    const bool wasUnsaved = std::exchange(m_unsaved, !problem.isEmpty());
    if (m_unsaved)
        m_trouble = tr("Progress cannot be saved to %1: %2").arg(QDir::toNativeSeparators(m_path), problem);
    else if (wasUnsaved)
        m_trouble.clear();
}

void Progress::record(const QString& lesson, const LessonProgress& progress) {
    if (lesson == latest() && hasBegun(lesson) && progress == of(lesson) && !m_unsaved)
        return;
    update([&] {
        m_state.lessons[lesson] = progress;
        m_state.latest = lesson;
    });
}

void Progress::setSources(const QStringList& sources) {
    update([&] { m_state.sources = sources; });
}

void Progress::setShortRoute(bool on) {
    update([&] { m_state.shortRoute = on; });
}

void Progress::setName(const QString& name) {
    update([&] { m_state.name = name; });
}

void Progress::assign(const Assignment& assignment) {
    update([&] { m_state.assignments.push_back(assignment); });
}

void Progress::unassign(const Assignment& assignment) {
    update([&, prefix = prefixOf(assignment)] {
        std::erase_if(m_state.assignments, [&](const Assignment& each) { return prefixOf(each) == prefix; });
        std::erase_if(m_state.lessons, [&](const auto& each) { return each.first.startsWith(prefix); });
    });
}

void Progress::reset() {
    update([&] {
        std::erase_if(m_state.lessons, [](const auto& each) { return !each.first.contains(u'/'); });
        m_state.latest.clear();
    });
}

bool Progress::read() {
    own_file::refresh(m_path);
    if (m_path.isEmpty() || !QFileInfo::exists(m_path))
        return !m_path.isEmpty();
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        m_trouble = tr("Progress cannot be read from %1, so none is saved: %2")
                        .arg(QDir::toNativeSeparators(m_path), file.errorString());
        return false;
    }
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    file.close();
    if (const int version = root["version"].toInt(); version > progressVersion) {
        m_trouble =
            tr("Your progress is in format version %1, from a newer program. It is left as it is, and "
               "nothing is saved.")
                .arg(version);
        return false;
    }
    auto state = fromJson(root);
    if (!state)
        return setAside();
    if (!m_unsaved)
        m_state = std::move(*state);
    return true;
}

bool Progress::setAside() {
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number)
        aside = m_path + ".damaged-" + QString::number(number);
    const bool moved = own_file::rename(m_path, aside);
    m_trouble = moved ? tr("The progress file was damaged. It has been kept as %1.")
                            .arg(QDir::toNativeSeparators(aside))
                      : tr("The progress file %1 is damaged and cannot be moved, so nothing is saved.")
                            .arg(QDir::toNativeSeparators(m_path));
    return moved;
}

std::optional<Progress::State> Progress::fromJson(const QJsonObject& root) {
    if (root["version"].toInt() != progressVersion || !root["lessons"].isObject())
        return std::nullopt;
    State state{{}, root["latest"].toString(), root["sources"].toVariant().toStringList()};
    state.name = root["name"].toString();
    state.shortRoute = root["short_route"].toBool();
    for (const QJsonValue each : root["homework"].toArray())
        state.assignments.push_back({each["file"].toObject(), each["student"].toString()});
    const QJsonObject lessons = root["lessons"].toObject();
    for (const QString& id : lessons.keys()) {
        const QJsonObject entry = lessons[id].toObject();
        const auto deeds = deedsFromJson(entry["deeds"].toArray());
        if (entry["step"].toInt(-1) < 0 || !entry["finished"].isBool() || !deeds)
            return std::nullopt;
        LessonProgress& progress = state.lessons[id];
        progress.step = entry["step"].toInt();
        progress.finished = entry["finished"].toBool();
        progress.misses = std::clamp(entry["misses"].toInt(), 0, 100);
        progress.sawSolution = entry["saw_solution"].toBool();
        progress.attempt = std::clamp(entry["attempt"].toInt(), 0, mostDeeds);
        progress.deeds = *deeds;
        for (const QString& step : entry["review"].toObject().keys())
            progress.review[step.toInt()] = QDate::fromString(entry["review"][step].toString(), Qt::ISODate);
        if (entry["score"].isDouble())
            progress.score = entry["score"].toInt();
        for (const QString& step : entry["answers"].toObject().keys())
            progress.answers[step.toInt()] = entry["answers"][step].toBool();
        for (const QString& step : entry["hints"].toObject().keys())
            progress.hints[step.toInt()] = std::clamp(entry["hints"][step].toInt(), 0, 100);
        for (const QJsonValue step : entry["done"].toArray())
            progress.done.insert(step.toInt());
        // A file without that list only knows how far its learner had come.
        for (int step = 0; !entry.contains("done") && step < std::min(progress.step, mostLessonSteps); ++step)
            progress.done.insert(step);
    }
    return state;
}

QJsonObject Progress::toJson() const {
    QJsonObject lessons;
    for (const auto& [id, progress] : m_state.lessons)
        lessons[id] = QJsonObject{{"step", progress.step},
                                  {"finished", progress.finished},
                                  {"done", arrayOf(progress.done)},
                                  {"answers", byStep(progress.answers)},
                                  {"hints", byStep(progress.hints)},
                                  {"misses", progress.misses},
                                  {"attempt", progress.attempt},
                                  {"review", byStep(progress.review)},
                                  {"deeds", deedsToJson(progress.deeds)},
                                  {"saw_solution", progress.sawSolution},
                                  {"score", progress.score ? QJsonValue(*progress.score) : QJsonValue()}};
    QJsonArray homework;
    for (const Assignment& each : m_state.assignments)
        homework << QJsonObject{{"file", each.homework}, {"student", each.student}};
    return {{"version", progressVersion}, {"homework", homework},
            {"name", m_state.name},       {"short_route", m_state.shortRoute},
            {"latest", m_state.latest},   {"sources", QJsonArray::fromStringList(m_state.sources)},
            {"lessons", lessons}};
}

} // namespace lab
