#pragma once

#include "app/formats/lesson/lesson.h"

namespace lab {

/// Reads a lesson's levers, and fills them into its scenarios.
class Levers {
    Q_DECLARE_TR_FUNCTIONS(Levers)

public:
    /// Throws Diagnostic.
    static Lever read(const Field& field);
    static LeverValues readValues(const Field& field, const Lesson& lesson);
    /// The same, but a value may name another setting, which drawn() fills in.
    static LeverValues readSolution(const Field& field, const Lesson& lesson);
    /// The lesson with the numbers of one draw, and no others. Throws Diagnostic.
    static Lesson drawn(Lesson lesson, int draw);
    /// What is said of a name that is not among the lesson's settings.
    static QString unknown(const std::string& name);
    /// Why the lever cannot have this value, or an empty text.
    static QString check(const Lever& lever, const QString& value);
    /// Those without a value take their start. Throws Diagnostic.
    static Scenario scenario(const Lesson& lesson, const QString& scene, const LeverValues& values);

private:
    Levers(const Lesson& lesson, const LeverValues& values) : m_lesson(lesson), m_values(values) {}
    static LeverValues readValues(const Field& field, const Lesson& lesson, bool mayRefer);
    /// What $name or $name/part stands for; null for any other text.
    YamlNode::Ptr valueOf(const std::string& reference, int line, bool secret);
    YamlNode::Ptr filled(const YamlNode::Ptr& node, bool secret = false);

    const Lesson& m_lesson;
    const LeverValues& m_values;
    qsizetype m_nodes = 0;
};

} // namespace lab
