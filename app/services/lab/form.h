#pragma once

#include "app/services/lab/lab_session.h"

namespace lab {

inline std::string plain(const QString& text) {
    return text.trimmed().toStdString();
}

/// Reads a form's fields, and keeps the first thing that is wrong with them.
class Form {
public:
    std::int64_t whole(const char* key, const QString& given);
    int small(const char* key, const QString& given);
    Rate rate(const QString& given);
    Time duration(const char* key, const QString& given);
    /// `key=value`, with semicolons between several. An empty value unsets its key.
    ConfigPatch settings(const QString& given);
    void refuse(const Problem& problem) { m_problem = m_problem.value_or(problem); }
    /// Returns the error, or an empty text.
    QString submit(LabSession& session, const std::vector<Action>& actions);
    [[nodiscard]] QString error() const;

private:
    std::int64_t valueOr(std::optional<std::int64_t> value, const Problem& problem);

    Verdict m_problem;
};

} // namespace lab
