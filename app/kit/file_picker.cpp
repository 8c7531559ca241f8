#include "app/kit/file_picker.h"

#include "app/host/browser.h"
#include "app/kit/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QWindow>

namespace lab {
namespace {

/// It is modal, and deletes itself when it closes.
[[maybe_unused]] void showDialog(const FilePicker& picker, QFileDialog::FileMode mode,
                                 const browser::Reply& chosen) {
    auto* dialog = new QFileDialog(nullptr, picker.title, picker.start, picker.filter);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        const auto follow = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
        };
        follow(picker.filter);
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    }
    QObject::connect(dialog, &QFileDialog::filesSelected, picker.owner, chosen);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // This makes its window, which can then be told whom it belongs to.
    dialog->winId();
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
}

void pick(const FilePicker& picker, QFileDialog::FileMode mode, const browser::Reply& chosen) {
    if constexpr (!browser::isHost)
        showDialog(picker, mode, chosen);
    else if (mode == QFileDialog::AnyFile)
        chosen({QFileInfo(picker.start).fileName()});
    else if (mode == QFileDialog::Directory)
        browser::pickFolder(picker.owner, chosen);
    else
        browser::pickFiles(mode == QFileDialog::ExistingFiles, picker.owner, chosen);
}

browser::Reply firstTo(const FilePicker::OnPath& chosen) {
    return [chosen](const QStringList& paths) { chosen(paths.value(0)); };
}

} // namespace

void FilePicker::openFile(const OnPath& chosen) const {
    pick(*this, QFileDialog::ExistingFile, firstTo(chosen));
}

void FilePicker::openFiles(const std::function<void(const QStringList&)>& chosen) const {
    pick(*this, QFileDialog::ExistingFiles, chosen);
}

void FilePicker::openFolder(const OnPath& chosen) const {
    pick(*this, QFileDialog::Directory, firstTo(chosen));
}

void FilePicker::save(const OnPath& chosen) const {
    pick(*this, QFileDialog::AnyFile, firstTo(chosen));
}

void colorFileDialogs(const Theme& theme) {
    QPalette palette(theme.surface, theme.background);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.sunken);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.inverse);
    QApplication::setPalette(palette);
}

} // namespace lab
