#pragma once

#include "app/kit/theme.h"
#include "app/notation/parcel.h"
#include "app/words/names.h"
#include "model/run/run.h"

namespace lab {

/// Decides what a message or an event shows of itself.
class ParcelMaker {
    Q_DECLARE_TR_FUNCTIONS(ParcelMaker)

public:
    ParcelMaker(const Run& run, const Theme& theme) : m_run(run), m_theme(theme), m_names(run.names()) {}

    static QColor inkOf(Api api, const Theme& theme);
    /// `sent` is its event, or any later one.
    [[nodiscard]] Parcel of(const Header& header, const Body& body, EventId sent) const;
    [[nodiscard]] Parcel of(const Event& event) const;

private:
    using Cargo = std::vector<Parcel::Token>;
    using Shares = std::vector<std::pair<ConsumerId, Partitions>>;

    [[nodiscard]] Cargo cargoOf(const Header& header, const Body& body, EventId sent) const;
    [[nodiscard]] Cargo cargoOf(const ConsumerGroupHeartbeatRequest& beat, ConsumerId sender) const;
    [[nodiscard]] Cargo memberList(const JoinGroupResponse& answer, GroupId group, EventId sent) const;
    [[nodiscard]] Cargo plan(Cargo cargo, const Shares& shares, std::size_t members) const;
    [[nodiscard]] Cargo plan(Cargo cargo, const std::vector<MemberAssignment>& shares, GroupId group,
                             EventId sent) const;
    /// After the words `lead`. If there are none, only the words `otherwise`.
    [[nodiscard]] Cargo partitions(const QString& lead, const Partitions& partitions, ConsumerId owner,
                                   const QString& otherwise = {}) const;
    [[nodiscard]] Cargo offsets(const std::vector<PartitionOffset>& offsets, ConsumerId owner) const;
    [[nodiscard]] Parcel::Token member(ConsumerId id) const;

    const Run& m_run;
    const Theme& m_theme;
    Names m_names;
};

} // namespace lab
