#pragma once

#include "app/formats/verdict.h"
#include "app/services/comparison/result_sheet.h"

namespace lab {

/// One page that carries a question and its answer to a team. The sheet must outlive it.
class DecisionPage {
    Q_DECLARE_TR_FUNCTIONS(DecisionPage)

public:
    /// `config` is what to change for the run that the verdict chooses, if anything.
    DecisionPage(const ResultSheet& sheet, const Choices& choices, QString config);

    /// As PDF or as Markdown, by its ending. Markdown has its charts in a picture beside it. Throws
    /// ExportError.
    void save(const QString& path, const QStringList& inputs = {}) const;
    /// Throws ExportError for any other ending.
    static bool isMarkdown(const QString& path);

private:
    static QStringList assumptionsOf(const whatif::Subject& run);
    [[nodiscard]] QString opening() const;
    [[nodiscard]] QString closing() const;
    [[nodiscard]] Artwork artwork(const Theme& theme) const;

    const ResultSheet& m_sheet;
    TextTable m_table;
    QString m_question;
    QStringList m_assumptions;
    QString m_config;
};

} // namespace lab
