#pragma once

#include <QObject>

#include <functional>

namespace lab {

class Theme;

/// The platform's or the browser's way to choose files. It returns at once, and calls back if the user
/// chooses and `owner` still exists. A filter is written as for QFileDialog.
struct FilePicker {
    using OnPath = std::function<void(const QString&)>;

    void openFile(const OnPath& chosen) const;
    void openFiles(const std::function<void(const QStringList&)>& chosen) const;
    void openFolder(const OnPath& chosen) const;
    /// A name without an ending gets the first one of the chosen filter. A browser takes the name in `start`.
    void save(const OnPath& chosen) const;

    QObject* owner = nullptr;
    QString title;
    QString filter{};
    QString start{};
};

/// Where the platform has no dialog, Qt's own takes these colours.
void colorFileDialogs(const Theme& theme);

} // namespace lab
