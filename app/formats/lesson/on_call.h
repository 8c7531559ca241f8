#pragma once

#include "app/formats/lesson/lesson_reader.h"

namespace lab {

/// Makes challenges whose cause the learner is not told. Each puts one cause, with drawn names and numbers,
/// into the same frame. docs/architecture.md says how to add a cause.
class OnCall {
    Q_DECLARE_TR_FUNCTIONS(OnCall)

public:
    static constexpr const char* id = "on-call";

    /// Reads the causes in a folder. Throws Diagnostic, with the file's name in its cause.
    explicit OnCall(const QString& folder = ":/lessons/on-call");

    [[nodiscard]] int causes() const { return static_cast<int>(m_causes.size()); }
    /// The file of the cause. Incidents count from 0, and no cause comes again before all have come.
    [[nodiscard]] const QString& fileOf(int incident) const { return causeOf(incident).file; }
    /// The same number always gives the same one.
    [[nodiscard]] LessonReading incident(int number) const;

private:
    struct Cause {
        QString file;
        YamlNode::Ptr root;
    };
    class Blanks;

    [[nodiscard]] const Cause& causeOf(int incident) const;
    /// Its own cause among three others, and the claims that none of the others is true of the run.
    void offerCauses(int incident, Blanks& blanks) const;

    YamlNode::Ptr m_frame;
    std::vector<Cause> m_causes;
};

} // namespace lab
