#include "app/formats/lesson/homework.h"

#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/syllabus.h"
#include "app/words/wording.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

#include <algorithm>

namespace lab {
namespace {

constexpr auto homeworkFormat = "rebalance-lab-homework";
constexpr auto handInFormat = "rebalance-lab-hand-in";
constexpr qsizetype mostTasks = 100;
constexpr qsizetype longestName = 100;

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QJsonObject objectIn(const QByteArray& bytes) {
    if (bytes.size() > largestFile)
        throw Diagnostic{0, Homework::tr("it is larger than 8 MiB")};
    const QJsonDocument document = QJsonDocument::fromJson(InputFile::text(bytes).toUtf8());
    if (!document.isObject())
        throw Diagnostic{0, Homework::tr("it is damaged or cut off")};
    return document.object();
}

void requireVersion(const QJsonObject& root) {
    if (const int version = root["version"].toInt(); version > homeworkVersion)
        throw Diagnostic{0, Homework::tr("it is in format version %1, from a newer program").arg(version)};
}

bool namesFormat(const QByteArray& bytes, const char* format) {
    const QString text = InputFile::text(bytes);
    return QStringView(text).trimmed().startsWith(u'{') && text.contains(u'"' + QString(format) + u'"');
}

} // namespace

Homework Homework::of(const QString& title, const std::vector<const Lesson*>& tasks, const QString& key) {
    QJsonArray list;
    for (const Lesson* lesson : tasks) {
        QJsonObject task{{"id", lesson->id}};
        QJsonObject pictures;
        for (const LessonStep& step : lesson->steps)
            if (step.picture)
                pictures[step.picture->file] = QString::fromLatin1(step.picture->png.toBase64());
        if (editionOf(*lesson).isEmpty())
            task["lesson"] = InputFile::text(InputFile::read(lesson->file));
        if (!pictures.empty())
            task["pictures"] = pictures;
        list << task;
    }
    const QJsonObject root{{"format", homeworkFormat},
                           {"version", homeworkVersion},
                           {"title", title.simplified()},
                           {"key", key},
                           {"tasks", list}};
    // A hand-in holds all of it, and the student's work besides.
    if (QJsonDocument(root).toJson().size() > largestFile * 3 / 4)
        throw Diagnostic{0, tr("its lessons and pictures are larger than 6 MiB")};
    Homework homework = read(root);
    std::ignore = homework.tasksOf({});
    return homework;
}

Homework Homework::read(const QByteArray& bytes) {
    return read(objectIn(bytes));
}

Homework Homework::read(const QJsonObject& root) {
    if (root["format"] != homeworkFormat)
        throw Diagnostic{0, tr("it is not a homework")};
    requireVersion(root);
    Homework homework;
    homework.m_json = root;
    if (homework.title().isEmpty() || homework.title().size() > longestName)
        throw Diagnostic{0, tr("it needs a title of up to %1 characters").arg(longestName)};
    if (const qsizetype tasks = root["tasks"].toArray().size(); tasks == 0 || tasks > mostTasks)
        throw Diagnostic{0, tr("it needs 1 to %1 tasks").arg(mostTasks)};
    return homework;
}

bool Homework::isOne(const QByteArray& bytes) {
    return namesFormat(bytes, homeworkFormat) && !HandIn::isOne(bytes);
}

QString Homework::id() const {
    return QString::fromLatin1(
        digestOf(QJsonDocument(m_json).toJson(QJsonDocument::Compact)).toHex().left(12));
}

Lesson Homework::lessonOf(const QJsonObject& task) {
    const QString id = task["id"].toString();
    if (!task.contains("lesson")) {
        const auto found = std::ranges::find(syllabus::lessons(), id, &Lesson::id);
        if (found == syllabus::lessons().end())
            throw Diagnostic{
                0, tr("this version of the lab has no lesson '%1'").arg(Wording::excerpt(id.toStdString()))};
        return *found;
    }
    LessonReading reading = readLesson(task["lesson"].toString().toUtf8(), [&](const QString& name) {
        return QByteArray::fromBase64(task["pictures"][name].toString().toLatin1());
    });
    if (!reading.lesson)
        throw Diagnostic{0, reading.errors.front().toString(Wording::excerpt(id.toStdString()))};
    reading.lesson->file = reading.lesson->id;
    return std::move(*reading.lesson);
}

std::vector<Lesson> Homework::tasksOf(const QString& student) const {
    std::vector<Lesson> tasks;
    for (const QJsonValue task : m_json["tasks"].toArray()) {
        Lesson lesson = lessonOf(task.toObject());
        if (std::ranges::count(tasks, lesson.id, &Lesson::id) > 0)
            throw Diagnostic{0, tr("it has the task '%1' twice").arg(lesson.id)};
        const QByteArray chance = digestOf((student + u'/' + lesson.id).toUtf8());
        lesson.homeworkDraw = qFromBigEndian<quint16>(chance.constData()) % lesson.draws();
        tasks.push_back(std::move(lesson));
    }
    return tasks;
}

QString Homework::editionOf(const Lesson& task) {
    if (!task.file.startsWith(":/"))
        return {};
    // A checkout on Windows may have other line ends.
    return QString::fromLatin1(digestOf(InputFile::read(task.file).replace('\r', "")).toHex().left(8));
}

HandIn HandIn::read(const QByteArray& bytes) {
    const QJsonObject root = objectIn(bytes);
    if (root["format"] != handInFormat)
        throw Diagnostic{0, tr("it is not a file that a student handed in")};
    requireVersion(root);
    HandIn handIn{Homework::read(root["homework"].toObject()),
                  root["name"].toString().simplified().normalized(QString::NormalizationForm_C),
                  root["student"].toString(),
                  QDateTime::fromString(root["date"].toString(), Qt::ISODate),
                  {}};
    if (handIn.name.isEmpty() || handIn.name.size() > longestName)
        throw Diagnostic{0, tr("it needs a name of up to %1 characters").arg(longestName)};
    if (handIn.student.isEmpty() || !handIn.date.isValid() || !root["work"].isObject())
        throw Diagnostic{0, tr("a part of it is missing")};
    for (const QString& id : root["work"].toObject().keys()) {
        const QJsonValue entry = root["work"][id];
        const auto deeds = deedsFromJson(entry["deeds"].toArray());
        if (!deeds || !entry["deeds"].isArray())
            throw Diagnostic{0, tr("the work on '%1' is damaged").arg(Wording::excerpt(id.toStdString()))};
        Work& work = handIn.work[id] = {entry["edition"].toString(), {}, *deeds};
        for (const QJsonValue step : entry["done"].toArray())
            work.done.insert(step.toInt());
    }
    return handIn;
}

bool HandIn::isOne(const QByteArray& bytes) {
    return namesFormat(bytes, handInFormat);
}

QByteArray HandIn::bytes() const {
    QJsonObject tasks;
    for (const auto& [id, each] : work) {
        QJsonArray done;
        for (const int step : each.done)
            done << step;
        tasks[id] =
            QJsonObject{{"edition", each.edition}, {"done", done}, {"deeds", deedsToJson(each.deeds)}};
    }
    return QJsonDocument(QJsonObject{{"format", handInFormat},
                                     {"version", homeworkVersion},
                                     {"homework", homework.json()},
                                     {"name", name},
                                     {"student", student},
                                     {"date", date.toString(Qt::ISODate)},
                                     {"work", tasks}})
        .toJson();
}

} // namespace lab
