#include "app/features/export/screenshot.h"

#include "app/features/export/export_job.h"
#include "app/kit/file_picker.h"

#include <QBuffer>
#include <QFileInfo>
#include <QQuickWindow>

namespace lab {

void Screenshot::take(QQuickItem* item) {
    m_picture = item->window()->grabWindow();
}

void Screenshot::browse() {
    FilePicker{this, tr("Save a screenshot"), "PNG (*.png)", "rebalance-lab.png"}.save(
        [this](const QString& path) { save(path); });
}

bool Screenshot::save(const QString& path) {
    try {
        ExportFile::formatOf(path, Shot::Format::Png);
        QBuffer png;
        if (!m_picture.save(&png, "png"))
            throw ExportError{tr("the picture could not be encoded")};
        ExportFile::save(path, png.data());
    } catch (const ExportError& error) {
        emit notice(tr("The picture was not saved: %1.").arg(error.cause));
        return false;
    }
    emit notice(tr("The picture is saved as %1.").arg(QFileInfo(path).fileName()));
    return true;
}

} // namespace lab
