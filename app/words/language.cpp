#include "app/words/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lab::language {

QString current() {
    const QVariant code = qApp ? qApp->property("language") : QVariant();
    return code.isValid() ? code.toString() : all().first();
}

QString ofSystem() {
    for (const QString& name : QLocale::system().uiLanguages())
        if (QString code = name.section(u'-', 0, 0); all().contains(code))
            return code;
    return all().first();
}

void set(const QString& code) {
    if (code == current() || !all().contains(code))
        return;
    qApp->setProperty("language", code);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // Qt's own catalogue has the file dialogs.
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code, ":/translations/" + code})
        if (auto* translator = new QTranslator(qApp); translator->load(path))
            QCoreApplication::installTranslator(translator);
}

} // namespace lab::language
