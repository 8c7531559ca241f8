#include "app/features/compare/what_if_export.h"

#include "app/kit/clipboard.h"
#include "app/kit/file_picker.h"
#include "app/kit/themed_item.h"

#include <QFileInfo>
#include <QMimeData>
#include <QQmlEngine>

namespace lab {

bool WhatIfExport::ready() const {
    return m_sweep ? m_sweep->ready() : m_comparison && m_comparison->ready();
}

ResultSheet WhatIfExport::sheet() const {
    ResultSheet made = m_sweep ? ResultSheet(*m_sweep) : ResultSheet(*m_comparison);
    made.setVerdict(m_verdict);
    return made;
}

void WhatIfExport::copyTable() {
    if (!ready())
        return;
    const TextTable whole = sheet().table();
    auto data = std::make_unique<QMimeData>();
    data->setText(whole.plain());
    data->setHtml(whole.html());
    Clipboard::write(std::move(data));
    emit notice(tr("The table is on the clipboard."));
}

void WhatIfExport::browse() {
    FilePicker{this, tr("Save as picture"), "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)",
               m_sweep ? "sweep.png" : "comparison.png"}
        .save([this](const QString& path) { savePicture(path); });
}

bool WhatIfExport::savePicture(const QString& path) {
    if (!ready())
        return false;
    // The picture is the same at any size of window.
    Theme theme;
    theme.setDark(ThemedItem::themeOf(*qmlEngine(this)).dark());
    try {
        sheet().artwork(theme).save(path);
    } catch (const ExportError& error) {
        emit notice(tr("The picture was not saved: %1.").arg(error.cause));
        return false;
    }
    emit notice(tr("The picture is saved as %1.").arg(QFileInfo(path).fileName()));
    return true;
}

} // namespace lab
