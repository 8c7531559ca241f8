#include "app/features/compare/decision.h"

#include "app/formats/config_writer.h"
#include "app/kit/app_events.h"
#include "app/kit/clipboard.h"
#include "app/kit/file_picker.h"
#include "app/services/comparison/decision_page.h"
#include "app/services/comparison/scoring.h"
#include "app/services/pictures/export_file.h"

#include <QFileInfo>
#include <QMimeData>

namespace lab {

Decision::Decision(QObject* parent) : QObject(parent) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Decision::changed);
}

void Decision::setWhatIf(WhatIf* whatIf) {
    m_whatIf = whatIf;
    if (whatIf) {
        connect(whatIf->comparison(), &Comparison::resultsChanged, this, &Decision::follow);
        connect(whatIf->sweep(), &SweepModel::resultsChanged, this, &Decision::follow);
    }
    follow();
}

void Decision::setOfSweep(bool ofSweep) {
    m_ofSweep = ofSweep;
    follow();
}

void Decision::follow() {
    std::optional<Choices> choices;
    if (m_whatIf && m_ofSweep && m_whatIf->sweep()->ready())
        choices.emplace(m_whatIf->sweep()->result());
    else if (m_whatIf && !m_ofSweep && m_whatIf->comparison()->ready())
        choices.emplace(m_whatIf->comparison()->card());
    if (choices && m_choices && choices->runs == m_choices->runs && choices->scores == m_choices->scores) {
        m_choices->names = choices->names;
        return emit changed();
    }
    m_choices = choices;
    m_jobs.reset();
    if (choices) {
        m_ruling = whatif::rulingOn(choices->worst());
        const auto result = std::make_shared<whatif::Ruling>();
        m_jobs.start({Scoring::ruling(*choices, result)}, 1s, [this, result] {
            m_ruling = *result;
            emit changed();
        });
    }
    emit changed();
}

QString Decision::config(int run) const {
    return m_choices && run >= 0 && run < m_choices->names.size()
               ? ConfigWriter::changes(m_whatIf->asItIs(), m_choices->runs[run])
               : QString();
}

void Decision::copyConfig(int run) {
    const QString text = config(run);
    if (text.isEmpty())
        return emit notice(tr("That is how the group runs already, so there is nothing to change."));
    auto data = std::make_unique<QMimeData>();
    data->setText(text);
    Clipboard::write(std::move(data));
    emit notice(tr("The changes for “%1” are on the clipboard.").arg(m_choices->names[run]));
}

void Decision::browse() {
    FilePicker{this, tr("Save as one page"), "PDF (*.pdf);;Markdown (*.md)", "decision.pdf"}.save(
        [this](const QString& path) { savePage(path); });
}

bool Decision::savePage(const QString& path) {
    if (!m_choices)
        return false;
    ResultSheet sheet = m_ofSweep ? ResultSheet(*m_whatIf->sweep()) : ResultSheet(*m_whatIf->comparison());
    sheet.setVerdict(verdict());
    try {
        DecisionPage(sheet, *m_choices, config(choice())).save(path);
    } catch (const ExportError& error) {
        emit notice(tr("The page was not saved: %1.").arg(error.cause));
        return false;
    }
    emit notice(tr("The page is saved as %1.").arg(QFileInfo(path).fileName()));
    return true;
}

} // namespace lab
