#pragma once

#include "app/formats/import/speeds.h"

namespace lab::paste {

/// The settings of one group, from its config and its output. The output shows what really runs, so it
/// outranks the config.
class GroupSettings {
    Q_DECLARE_TR_FUNCTIONS(GroupSettings)

public:
    /// Throws a Note if the real consumer would not start with the config.
    GroupSettings(const Group& group, const Config& config, Library library, Notes& notes);

    [[nodiscard]] const Overrides& overrides() const { return m_overrides; }
    [[nodiscard]] bool commitsEachRecord() const { return commitMode() == CommitMode::EachRecord; }
    [[nodiscard]] Speeds::Habits habits(Time latency) const;
    /// Widens the broker's bounds to the session timeout of members that are seen to have joined.
    void fitBroker(ClusterSpec& cluster);

    /// Why its numbers are not to be trusted, if they are not.
    [[nodiscard]] const QString& caveat() const { return m_caveat; }

private:
    [[nodiscard]] bool hasDefaultId(const char* id) const;
    void noteOtherClient();
    void chooseClient(Library library);
    /// Whether it is the classic one.
    bool chooseProtocol();
    void dropUnused(bool classic);
    void chooseAssignor(bool classic);
    void chooseIds();
    void chooseCommit();
    void fitShareGroup();
    void chooseSpring();
    [[nodiscard]] CommitMode commitMode() const;
    [[nodiscard]] qint64 number(const char* key) const;

    const Group& m_group;
    const Config& m_config;
    Notes& m_notes;
    Overrides m_overrides;
    QString m_caveat;
};

} // namespace lab::paste
