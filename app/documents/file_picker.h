#pragma once

#include <QFileDialog>
#include <QWindow>

namespace lab {

/// The platform's file dialog, modal over `window`. It deletes itself when it closes.
inline QFileDialog* pickFile(QWindow* window, const QString& title, const QString& start,
                             const QString& filter, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(nullptr, title, start, filter);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("yaml");
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // This makes its window, which can then be told whom it belongs to.
    dialog->winId();
    dialog->windowHandle()->setTransientParent(window);
    dialog->show();
    return dialog;
}

} // namespace lab
