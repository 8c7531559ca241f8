#include "app/services/lab/form.h"

#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"

#include <algorithm>

namespace lab {
namespace {

using Kind = Problem::Kind;

} // namespace

std::int64_t Form::whole(const char* key, const QString& given) {
    return valueOr(text::wholeNumber(plain(given)), {Kind::NotAWholeNumber, key, plain(given)});
}

int Form::small(const char* key, const QString& given) {
    return static_cast<int>(std::clamp<std::int64_t>(whole(key, given), -1'000'000'000, 1'000'000'000));
}

Rate Form::rate(const QString& given) {
    return valueOr(text::millionths(plain(given)), {Kind::NotANumber, "rate", plain(given)});
}

Time Form::duration(const char* key, const QString& given) {
    const auto length = text::duration(plain(given));
    if (!length)
        refuse({Kind::NotADuration, key, plain(given)});
    else if (*length > limits::duration)
        refuse({Kind::OverLimit, "duration", {}, "30"});
    return length.value_or(0s);
}

ConfigPatch Form::settings(const QString& given) {
    ConfigPatch patch;
    for (const QString& entry : given.split(u';')) {
        const std::string key = plain(entry.section(u'=', 0, 0));
        const std::string value = plain(entry.section(u'=', 1));
        if (entry.contains(u'='))
            patch[key] = value.empty() ? std::nullopt : std::optional(value);
        else if (!key.empty())
            refuse({Kind::NotAChoice, "config", key, "key=value; key=value"});
    }
    return patch;
}

QString Form::submit(LabSession& session, const std::vector<Action>& actions) {
    if (!m_problem)
        m_problem = session.act(actions);
    return error();
}

QString Form::error() const {
    return m_problem ? Wording::problem(*m_problem) : QString();
}

std::int64_t Form::valueOr(std::optional<std::int64_t> value, const Problem& problem) {
    if (!value)
        refuse(problem);
    return value.value_or(0);
}

} // namespace lab
