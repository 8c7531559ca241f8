#pragma once

#include "app/features/course/checker.h"
#include "app/features/course/player.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/syllabus.h"
#include "tests/support/files.h"

#include <QProcess>
#include <QTest>

/// For the tests of the course.
namespace lab::test {

inline void store(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

inline QByteArray ownLesson() {
    return contentOf(LAB_SOURCE_DIR "/tests/window/own-lesson.yaml");
}

inline const Lesson& builtIn(const QString& id) {
    return *std::ranges::find(syllabus::lessons(), id, &Lesson::id);
}

inline QString faultsOf(const QByteArray& bytes, Checker::Rules rules = Checker::Rules::Usual) {
    const LessonReading reading = readLesson(bytes);
    return Faults::text(reading.lesson ? Checker::check(*reading.lesson, rules) : reading.errors, "f");
}

/// The real program's exit code, and all that it printed.
inline std::pair<int, QByteArray> runProgram(const QStringList& words) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + "/../rebalance-lab", words);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll()};
}

inline void finishRun(Player& player) {
    for (int frames = 0; frames < 5000 && player.state().phase == Player::Phase::Running; ++frames)
        player.lab()->playback()->advanceFrame(0.1);
}

inline int rightAnswerOf(const LessonStep& step) {
    return static_cast<int>(std::ranges::find(step.answers, true, &Answer::right) - step.answers.begin());
}

/// Clicks as the simulation would, and starts the run.
inline void solveExercise(Player& player) {
    const Exercise::Moves key = Exercise(player.step(), *player.take()).key();
    for (int item = 0; item < std::ssize(key); ++item)
        if (player.step().kind == LessonStep::Kind::Order)
            player.move(static_cast<int>(std::ranges::find(key, item) - key.begin()), 0);
        else if (player.step().kind == LessonStep::Kind::Deal)
            player.move(item, key[item]);
        else if (key[item] == 1)
            player.move(item, 0);
    player.proceed();
}

} // namespace lab::test
