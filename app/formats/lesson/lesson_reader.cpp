#include "app/formats/lesson/lesson_reader.h"

#include "app/formats/lesson/levers.h"
#include "app/formats/lesson/step_reader.h"
#include "app/words/wording.h"

#include <QFile>

#include <algorithm>

namespace lab {
namespace {

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    static Lesson read(const Field& root) {
        Lesson lesson;
        if (const auto version = root.find("version")) {
            lesson.patterns.version = version->smallNumber();
            if (lesson.patterns.version < 1 || lesson.patterns.version > lessonVersion)
                version->refuse(
                    tr("this is lesson format version %1, and this program reads versions 1 to %2")
                        .arg(version->wholeNumber())
                        .arg(lessonVersion));
        }
        if (!root.find("steps"))
            root.refuse(tr("this is not a lesson: it needs the keys id, title, scenario and steps"));
        root.allowOnly(
            "version, id, kind, unit, title, summary, minutes, shows, settings, scenario, scenes, steps");
        readHeading(root, lesson);
        if (const auto settings = root.find("settings"))
            for (const Field& entry : settings->entries())
                lesson.levers.push_back(Levers::read(entry));
        readScenes(root, lesson);
        const auto shows = root.find("shows");
        StepReader steps(lesson, shows ? StepReader::parts(*shows) : stageParts());
        if (const auto count = std::ssize(root.require("steps").items());
            count == 0 || count > mostLessonSteps)
            root.require("steps").refuse(tr("a lesson has 1 to %1 steps").arg(mostLessonSteps));
        for (const Field& item : root.require("steps").items())
            lesson.steps.push_back(steps.read(item));
        if (lesson.challenge &&
            std::ranges::none_of(lesson.steps, [](const LessonStep& s) { return s.par.has_value(); }))
            root.require("kind").refuse(tr("a challenge needs a fix with a par"));
        return lesson;
    }

private:
    static void readHeading(const Field& root, Lesson& lesson) {
        static const QRegularExpression id(QRegularExpression::anchoredPattern("[a-z0-9][a-z0-9-]{0,63}"));
        lesson.id = qs(root.require("id").text());
        if (!id.match(lesson.id).hasMatch())
            root.require("id").refuse(tr("an id has up to 64 of a-z, 0-9 and '-'"));
        if (const auto kind = root.find("kind"))
            lesson.challenge = kind->oneOf("lesson, challenge") == "challenge";
        if (const auto minutes = root.find("minutes")) {
            lesson.minutes = minutes->smallNumber();
            if (lesson.minutes < 1 || lesson.minutes > 600)
                minutes->refuse(tr("minutes must be from 1 to 600"));
        }
        lesson.title = Prose::read(root.require("title"));
        lesson.unit = Prose::readIfThere(root, "unit");
        lesson.summary = Prose::readIfThere(root, "summary");
    }

    static void readScenes(const Field& root, Lesson& lesson) {
        lesson.scenes["main"] = std::make_shared<const YamlNode>(root.require("scenario").node());
        if (const auto scenes = root.find("scenes"))
            for (const Field& entry : scenes->entries())
                if (!lesson.scenes.emplace(qs(entry.key()), std::make_shared<const YamlNode>(entry.node()))
                         .second)
                    entry.refuse(tr("main is the name of the lesson's first scenario"));
        for (const auto& [name, node] : lesson.scenes)
            std::ignore = Levers::scenario(lesson, name, {});
    }
};

} // namespace

LessonReading readLesson(const QByteArray& bytes) {
    try {
        const YamlNode::Ptr root = parseYaml(bytes);
        return {LessonReader::read(Field("lesson", root->line, *root)), {}};
    } catch (const Diagnostic& error) {
        return {std::nullopt, error};
    }
}

LessonReading readLessonFile(const QString& path) {
    try {
        LessonReading reading = readLesson(InputFile::read(path));
        if (reading.lesson)
            reading.lesson->file = path;
        return reading;
    } catch (const Diagnostic& error) {
        return {std::nullopt, error};
    }
}

} // namespace lab
