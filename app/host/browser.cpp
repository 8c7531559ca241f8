#include "app/host/browser.h"

#ifdef Q_OS_WASM
#include <QCoreApplication>
#include <QPointer>
#include <QTimer>

#include <emscripten/bind.h>

namespace lab::browser {
namespace {

using emscripten::val;

struct Receiver {
    void send(const val& words) const {
        QStringList list;
        for (const std::string& word : emscripten::vecFromJSArray<std::string>(words))
            list << QString::fromStdString(word);
        if (context)
            QTimer::singleShot(0, context.data(), [reply = reply, list] { reply(list); });
    }

    QPointer<QObject> context;
    Reply reply;
};

EMSCRIPTEN_BINDINGS(lab) {
    emscripten::class_<Receiver>("Receiver").function("send", &Receiver::send);
}

val page() {
    return val::module_property("page");
}

} // namespace

QString keep(const QString& path) {
    return page().call<bool>("keep", path.toStdString())
               ? QString()
               : QCoreApplication::translate("browser", "the browser's storage is full or turned off");
}

void refresh(const QString& path) {
    page().call<void>("refresh", path.toStdString());
}

void download(const QString& path) {
    page().call<void>("download", path.toStdString());
}

void pickFiles(bool several, QObject* context, Reply reply) {
    page().call<void>("pickFiles", several, Receiver{context, std::move(reply)});
}

void pickFolder(QObject* context, Reply reply) {
    page().call<void>("pickFolder", Receiver{context, std::move(reply)});
}

void readClipboard(QObject* context, Reply reply) {
    page().call<void>("readClipboard", Receiver{context, std::move(reply)});
}

bool writeClipboard(const QMap<QString, QByteArray>& content) {
    val parts = val::object();
    for (auto part = content.begin(); part != content.end(); ++part)
        parts.set(part.key().toStdString(), emscripten::typed_memory_view(part->size(), part->constData()));
    return page().call<bool>("writeClipboard", parts);
}

void onDrop(QObject* context, Reply reply) {
    page().call<void>("onDrop", Receiver{context, std::move(reply)});
}

QString address() {
    return QString::fromStdString(page().call<std::string>("address"));
}

bool prefersDark() {
    return page().call<bool>("prefersDark");
}

void setTitle(const QString& title, const QString& language) {
    page().call<void>("setTitle", title.toStdString(), language.toStdString());
}

void setUnsaved(bool unsaved) {
    page().set("unsaved", unsaved);
}

void setFullScreen(bool full) {
    page().call<void>("setFullScreen", full);
}

} // namespace lab::browser
#endif
