#pragma once

#include "app/words/names.h"
#include "model/run/run.h"

namespace lab {

/// Any event in a few plain words, as a link in a chain of causes.
class Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    explicit Phrases(const Run& run) : m_run(run), m_names(run.names()) {}

    [[nodiscard]] QString of(const Event& event) const;
    /// The setting that decided it, with its value, if one did.
    [[nodiscard]] QString settingBehind(const Event& event) const;
    [[nodiscard]] static QString of(const Action& action);

private:
    [[nodiscard]] static QString of(const action::Process& action);
    [[nodiscard]] QString of(const Header& header) const;
    [[nodiscard]] QString assigned(const event::PartitionsAssigned& e, EventId id) const;
    [[nodiscard]] QString removed(const event::MemberRemoved& e) const;
    [[nodiscard]] QString changed(const event::GroupStateChanged& e) const;
    [[nodiscard]] QString reconciled(const event::MemberReconciled& e) const;
    [[nodiscard]] QString settingBehind(const event::ExceptionThrown& e, Time time) const;
    [[nodiscard]] QString retentionSetting(TopicId topic, Time time) const;

    const Run& m_run;
    Names m_names;
};

} // namespace lab
