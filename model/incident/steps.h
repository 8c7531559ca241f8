#pragma once

#include "model/incident/incident.h"

/// The steps of explain(), in its order.
namespace lab::incident {

/// Puts the facts of all sources on one clock, and sorts them by it.
void alignClocks(Facts& facts);
/// Gives a fact the client and the group that its line does not name.
void completeNames(Facts& facts);
void findMembers(Incident& incident);

/// Follows a fact about a member back to the root of it, as far as the logs go.
class Roots {
public:
    explicit Roots(const Incident& incident);

    [[nodiscard]] Claim of(std::size_t fact) const;
    /// The member's next fact of these kinds.
    [[nodiscard]] const Fact* next(std::size_t fact, std::initializer_list<Fact::What> kinds) const;

private:
    /// Looks back as far as the member's last joining or start, and ahead as far as two clocks may differ.
    [[nodiscard]] std::optional<std::size_t> near(std::size_t fact,
                                                  std::initializer_list<Fact::What> kinds) const;
    [[nodiscard]] Claim ofArrival(std::size_t fact) const;
    [[nodiscard]] Claim ofSilence(std::size_t fact) const;

    const Facts& m_facts;
    /// The places of each member's facts.
    std::vector<std::vector<std::size_t>> m_byMember;
    std::vector<std::size_t> m_moves;
};

/// As the coordinator logged them, which is certain.
std::vector<Round> roundsOfBroker(const Incident& incident, const Roots& roots);
/// As the consumers saw them.
std::vector<Round> roundsOfClients(const Incident& incident, const Roots& roots);

} // namespace lab::incident
