#include "app/shell/page_frame.h"

#include "app/features/documents/document.h"
#include "app/host/browser.h"
#include "app/words/language.h"

#include <QMimeData>

namespace lab {

void fillPage([[maybe_unused]] QQuickWindow& window, [[maybe_unused]] Document& document) {
    if constexpr (browser::isHost) {
        const auto name = [&window] { browser::setTitle(window.title(), language::current()); };
        QObject::connect(&window, &QWindow::windowTitleChanged, name);
        QObject::connect(&AppEvents::instance(), &AppEvents::languageChanged, &window, name);
        name();
        QObject::connect(&document, &Document::changed,
                         [&document] { browser::setUnsaved(document.modified()); });
        QObject::connect(
            &window, &QWindow::visibilityChanged, &window,
            [&window] {
                browser::setFullScreen(window.visibility() == QWindow::FullScreen);
                if (window.visibility() == QWindow::Windowed)
                    window.showMaximized();
            },
            Qt::QueuedConnection);
        // Qt would take a drop itself, but deletes its files before the user can answer a question about
        // them.
        browser::onDrop(&window, [&window](const QStringList& words) {
            QMimeData content;
            QList<QUrl> files;
            for (const QString& path : words.mid(1))
                files << QUrl::fromLocalFile(path);
            if (files.empty())
                content.setText(words.value(0));
            else
                content.setUrls(files);
            const QPoint middle(window.width() / 2, window.height() / 2);
            QDragEnterEvent enter(middle, Qt::CopyAction, &content, Qt::LeftButton, {});
            QDropEvent drop(middle, Qt::CopyAction, &content, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&window, &enter);
            QCoreApplication::sendEvent(&window, &drop);
        });
        window.setFlag(Qt::FramelessWindowHint);
        window.showMaximized();
        window.requestActivate();
    }
}

} // namespace lab
