#pragma once

#include "app/words/names.h"
#include "model/run/run.h"

namespace lab {

struct Phrase {
    Phrase(QString words, QString behind = {}) : text(std::move(words)), setting(std::move(behind)) {}

    QString text;
    /// The setting that decided the event, with its value, if one did.
    QString setting;
};

/// Any event in a few plain words, as a link in a chain of causes.
class Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    explicit Phrases(const Run& run) : m_run(run), m_names(run.names()) {}

    [[nodiscard]] Phrase of(const Event& event) const;

private:
    [[nodiscard]] QString of(const Header& header) const;
    [[nodiscard]] QString assigned(const event::PartitionsAssigned& e, EventId id) const;
    [[nodiscard]] Phrase rejoins(const event::RejoinNeeded& e) const;
    [[nodiscard]] QString changed(const event::GroupStateChanged& e) const;
    [[nodiscard]] QString reconciled(const event::MemberReconciled& e) const;
    [[nodiscard]] QString settingBehind(const event::ExceptionThrown& e, Time time) const;
    [[nodiscard]] QString retentionSetting(TopicId topic, Time time) const;

    const Run& m_run;
    Names m_names;
};

} // namespace lab
