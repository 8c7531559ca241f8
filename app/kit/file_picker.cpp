#include "app/kit/file_picker.h"

#include "app/kit/theme.h"

#include <QApplication>
#include <QRegularExpression>

namespace lab {
namespace {

QFileDialog* showOver(QWindow* window, QFileDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // This makes its window, which can then be told whom it belongs to.
    dialog->winId();
    dialog->windowHandle()->setTransientParent(window);
    dialog->show();
    return dialog;
}

} // namespace

QFileDialog* pickFile(QWindow* window, const QString& title, const QString& start, const QString& filter,
                      QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(nullptr, title, start, filter);
    dialog->setFileMode(mode);
    return showOver(window, dialog);
}

QFileDialog* pickFileToSave(QWindow* window, const QString& title, const QString& start,
                            const QString& filter) {
    auto* dialog = new QFileDialog(nullptr, title, start, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto follow = [dialog](const QString& chosen) {
        dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(chosen).captured(1));
    };
    follow(filter);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    return showOver(window, dialog);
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
