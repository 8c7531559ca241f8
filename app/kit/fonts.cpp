#include "app/kit/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace lab {

void loadFonts() {
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return;
    // The build, Windows and the web; the tests; Linux; macOS.
    for (const char* place : {"fonts", "../fonts", "../share/rebalance-lab/fonts", "../Resources/fonts"}) {
        const QDir folder(QDir(QCoreApplication::applicationDirPath()).filePath(place));
        for (const QString family : {"Inter", "JetBrains Mono", "NanumBarunGothic"})
            if (!QFontDatabase::hasFamily(family))
                for (const QFileInfo& file : folder.entryInfoList({QString(family).remove(u' ') + u'*'}))
                    QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace lab
