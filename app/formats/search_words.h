#pragma once

#include "app/formats/scorecard.h"
#include "model/whatif/search.h"

namespace lab {

/// What a finished search has found.
class SearchWords {
    Q_DECLARE_TR_FUNCTIONS(SearchWords)

public:
    static QString problem(const whatif::Subject& run);
    static QString finding(const whatif::Search& search);
    /// A heading, the group as it is, and the best. A cell that is over its limit has that as its aside.
    static TextTable table(const whatif::Search& search);
    /// The places of that table's rows among the candidates.
    static std::vector<std::size_t> listed(const whatif::Search& search);
    /// How many pods and partitions it takes.
    static QString size(const whatif::Search& search);
    /// Pods down, partitions across, and the worst delay in each cell.
    static TextTable grid(const whatif::Search& search);
    static QJsonObject json(const whatif::Search& search);

private:
    static QString delayOf(const whatif::Score& worst);
};

} // namespace lab
