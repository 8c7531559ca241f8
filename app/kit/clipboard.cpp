#include "app/kit/clipboard.h"

#include "app/host/browser.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>

namespace lab {

void Clipboard::write(std::unique_ptr<QMimeData> content) {
    if constexpr (browser::isHost) {
        QMap<QString, QByteArray> parts;
        for (const char* type : {"text/plain", "text/html"})
            if (content->hasFormat(type))
                parts[type] = content->data(type);
        if (QBuffer png; content->hasImage() && content->imageData().value<QImage>().save(&png, "png"))
            parts["image/png"] = png.data();
        if (browser::writeClipboard(parts))
            return;
    }
    QGuiApplication::clipboard()->setMimeData(content.release());
}

void Clipboard::read([[maybe_unused]] QObject* owner, const std::function<void(const QMimeData&)>& use,
                     [[maybe_unused]] const std::function<void(const QString&)>& refused) {
    if constexpr (browser::isHost) {
        browser::readClipboard(owner, [use, refused](const QStringList& words) {
            if (words.empty())
                return refused(
                    tr("The browser did not hand over the clipboard. Press Ctrl+V, or Cmd+V on a Mac."));
            QMimeData content;
            content.setText(words.first());
            use(content);
        });
    } else {
        const QMimeData empty;
        const QMimeData* content = QGuiApplication::clipboard()->mimeData();
        use(content ? *content : empty);
    }
}

} // namespace lab
