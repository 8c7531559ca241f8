#pragma once

#include "app/kit/theme.h"
#include "app/services/comparison/comparison.h"
#include "app/services/comparison/sweep_model.h"
#include "app/services/pictures/artwork.h"

namespace lab {

/// A comparison or a sweep for somebody who has not seen the window: a title, the charts, the table and its
/// notes. Both must be ready, and outlive the sheet and its artwork.
class ResultSheet {
    Q_DECLARE_TR_FUNCTIONS(ResultSheet)

public:
    explicit ResultSheet(const Comparison& comparison);
    explicit ResultSheet(const SweepModel& sweep);

    void setVerdict(const QString& verdict) { m_table.verdict = verdict; }
    /// A sweep's has its headline among the notes.
    [[nodiscard]] TextTable table() const;
    [[nodiscard]] Artwork artwork(const Theme& theme) const;
    /// The charts and the scores alone, for a page that has its own words.
    [[nodiscard]] Artwork figure(const Theme& theme) const;

private:
    ResultSheet(TextTable table, const Scenario& first, QString title);
    [[nodiscard]] Artwork bodyOf(const TextTable& table, int chartHeight, const Theme& theme) const;

    const Comparison* m_comparison = nullptr;
    const SweepModel* m_sweep = nullptr;
    TextTable m_table;
    QString m_title;
    /// Under the title, and part of it.
    QString m_lead;
};

} // namespace lab
