#pragma once

#include <QFileDialog>
#include <QWindow>

namespace lab {

class Theme;

/// The platform's file dialog, modal over `window`. It deletes itself when it closes.
QFileDialog* pickFile(QWindow* window, const QString& title, const QString& start, const QString& filter,
                      QFileDialog::FileMode mode);
/// A name without an ending gets the first one of the chosen filter.
QFileDialog* pickFileToSave(QWindow* window, const QString& title, const QString& start,
                            const QString& filter);
/// Where the platform has no dialog, Qt's own takes these colours.
void colorFileDialogs(const Theme& theme);

} // namespace lab
