#include "app/formats/lesson/lesson_reader.h"

#include "app/formats/lesson/levers.h"
#include "app/formats/lesson/step_reader.h"
#include "app/words/wording.h"

#include <QDir>

#include <algorithm>

namespace lab {
namespace {

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    LessonReader(const Field& root, Faults& faults) : m_root(root), m_faults(faults) {}

    /// Throws Diagnostic only for a file that is no lesson of ours at all.
    Lesson read(const PictureSource& pictures) {
        readVersion();
        m_faults.attempt([&] {
            m_root.allowOnly("version, id, kind, unit, title, summary, points, minutes, level, builds-on, "
                             "short-route, shows, settings, scenario, scenes, steps");
        });
        readHeading();
        readPlace();
        ifThere("settings", [&](const Field& settings) { readSettings(settings); });
        readScenes();
        QStringList parts = stageParts();
        ifThere("shows", [&](const Field& shows) { parts = StepReader::parts(shows); });
        m_faults.attempt([&] { readSteps(parts); });
        readPictures(pictures);
        if (m_faults.all().empty())
            checkWhole();
        return std::move(m_lesson);
    }

private:
    void ifThere(std::string_view key, const std::function<void(const Field&)>& reading) {
        m_faults.attempt([&] {
            if (const auto field = m_root.find(key))
                reading(*field);
        });
    }

    void readVersion() {
        if (const auto version = m_root.find("version")) {
            m_lesson.patterns.version = version->smallNumber();
            if (m_lesson.patterns.version < 1 || m_lesson.patterns.version > lessonVersion)
                version->refuse(
                    tr("this is lesson format version %1, and this program reads versions 1 to %2")
                        .arg(version->wholeNumber())
                        .arg(lessonVersion));
        }
        if (!m_root.find("steps"))
            m_root.refuse(tr("this is not a lesson: it needs the keys id, title, scenario and steps"));
    }

    static QString idIn(const Field& field) {
        static const QRegularExpression id(QRegularExpression::anchoredPattern("[a-z0-9][a-z0-9-]{0,63}"));
        if (!id.match(qs(field.text())).hasMatch())
            field.refuse(tr("an id has up to 64 of a-z, 0-9 and '-'"));
        return qs(field.text());
    }

    void readHeading() {
        m_faults.attempt([&] { m_lesson.id = idIn(m_root.require("id")); });
        m_faults.attempt([&] { m_lesson.title = Prose::read(m_root.require("title")); });
        ifThere("kind", [&](const Field& kind) { m_lesson.kind = kind.choice<Lesson::Kind>(); });
        ifThere("summary", [&](const Field& summary) { m_lesson.summary = Prose::read(summary); });
        ifThere("points", [&](const Field& points) {
            for (const Field& point : points.items())
                m_lesson.points.push_back(Prose::read(point));
            if (m_lesson.points.size() > 5)
                points.refuse(tr("a lesson has at most 5 points"));
        });
    }

    /// On the course map.
    void readPlace() {
        ifThere("unit", [&](const Field& unit) { m_lesson.unit = Prose::read(unit); });
        ifThere("minutes", [&](const Field& minutes) {
            m_lesson.minutes = minutes.smallNumber();
            if (m_lesson.minutes < 1 || m_lesson.minutes > 600)
                minutes.refuse(tr("minutes must be from 1 to 600"));
        });
        ifThere("level", [&](const Field& level) { m_lesson.level = level.choice<Lesson::Level>(); });
        ifThere("builds-on", [&](const Field& ids) {
            for (const Field& id : ids.items())
                m_lesson.buildsOn << idIn(id);
        });
        ifThere("short-route",
                [&](const Field& on) { m_lesson.onShortRoute = on.oneOf("true, false") == "true"; });
    }

    void readSettings(const Field& settings) {
        for (const Field& entry : settings.entries())
            if (!m_faults.attempt([&] { m_lesson.levers.push_back(Levers::read(entry)); }))
                m_faults.ignore(Levers::unknown(entry.key()));
        if (m_lesson.draws() > mostDraws)
            settings.refuse(tr("the drawn settings have more than %1 combinations").arg(mostDraws));
    }

    void readScenes() {
        m_faults.attempt([&] {
            m_lesson.scenes["main"] = std::make_shared<const YamlNode>(m_root.require("scenario").node());
        });
        ifThere("scenes", [&](const Field& scenes) {
            for (const Field& entry : scenes.entries())
                if (!m_lesson.scenes.emplace(qs(entry.key()), std::make_shared<const YamlNode>(entry.node()))
                         .second)
                    m_faults.add({entry.line(), tr("main is the name of the lesson's first scenario")});
        });
        for (const auto& scene : m_lesson.scenes)
            m_faults.attempt([&] { std::ignore = Levers::scenario(m_lesson, scene.first, {}); });
    }

    void readSteps(const QStringList& parts) {
        const std::vector<Field> items = m_root.require("steps").items();
        if (items.empty() || std::ssize(items) > mostLessonSteps)
            m_root.require("steps").refuse(tr("a lesson has 1 to %1 steps").arg(mostLessonSteps));
        StepReader steps(m_lesson, parts, m_faults);
        for (const Field& item : items)
            m_faults.attempt([&] { m_lesson.steps.push_back(steps.read(item)); });
    }

    void readPictures(const PictureSource& pictures) {
        qsizetype bytes = 0;
        for (LessonStep& step : m_lesson.steps) {
            if (!step.picture)
                continue;
            LessonPicture& picture = *step.picture;
            picture.png = pictures ? pictures(picture.file) : QByteArray();
            const QString name = Wording::excerpt(picture.file.toStdString());
            bytes += picture.png.size();
            if (bytes > mostPictureBytes)
                return m_faults.add(
                    {picture.text.line, tr("the pictures of a lesson may have 4 MiB in all")});
            if (picture.png.isEmpty())
                m_faults.add(
                    {picture.text.line, tr("there is no picture '%1' in the lesson's folder").arg(name)});
            else if (!picture.png.startsWith("\x89PNG"))
                m_faults.add({picture.text.line, tr("'%1' is not a PNG picture").arg(name)});
        }
    }

    void checkWhole() {
        for (int draw = 0; draw < m_lesson.draws() && m_faults.all().empty(); ++draw)
            m_faults.attempt([&] { std::ignore = Levers::drawn(m_lesson, draw); });
        if (m_lesson.isChallenge() &&
            std::ranges::none_of(m_lesson.steps, [](const LessonStep& s) { return s.par.has_value(); }))
            m_faults.add({m_root.require("kind").line(), tr("a challenge needs a fix with a par")});
        if (m_lesson.kind == Lesson::Kind::Quiz &&
            std::ranges::none_of(m_lesson.steps, &LessonStep::isQuestion))
            m_faults.add({m_root.require("kind").line(), tr("a quiz needs a question")});
    }

    static constexpr qsizetype mostPictureBytes = qsizetype{4} * 1024 * 1024;

    const Field& m_root;
    Faults& m_faults;
    Lesson m_lesson;
};

} // namespace

LessonReading readLesson(const YamlNode& root, const PictureSource& pictures) {
    Faults faults;
    std::optional<Lesson> lesson;
    faults.attempt([&] { lesson = LessonReader(Field("lesson", root.line, root), faults).read(pictures); });
    return {faults.all().empty() ? std::move(lesson) : std::nullopt, faults.all()};
}

LessonReading readLesson(const QByteArray& bytes, const PictureSource& pictures) {
    try {
        return readLesson(*parseYaml(bytes), pictures);
    } catch (const Diagnostic& error) {
        return {std::nullopt, {error}};
    }
}

LessonReading readLessonFile(const QString& path) {
    const QDir folder = QFileInfo(path).dir();
    const auto beside = [&](const QString& name) {
        // A lesson from elsewhere must not carry the user's other files into a handout or a homework.
        const QString file = QFileInfo(folder.filePath(name)).canonicalFilePath();
        return file.startsWith(folder.canonicalPath() + u'/') ? InputFile::readOrEmpty(file) : QByteArray();
    };
    try {
        LessonReading reading = readLesson(InputFile::read(path), beside);
        if (reading.lesson)
            reading.lesson->file = path;
        return reading;
    } catch (const Diagnostic& error) {
        return {std::nullopt, {error}};
    }
}

} // namespace lab
