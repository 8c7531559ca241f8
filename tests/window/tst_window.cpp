#include "app/kit/qml_engine.h"

#include <QApplication>
#include <QtQuickTest>

class Setup : public QObject {
    Q_OBJECT

public slots:
    static void qmlEngineAvailable(QQmlEngine* engine) { lab::prepareEngine(*engine); }
};

int main(int argc, char** argv) {
    // The lag chart is a widget, which Qt Quick Test's own application cannot hold.
    const QApplication application(argc, argv);
    Setup setup;
    return quick_test_main_with_setup(argc, argv, "window", LAB_SOURCE_DIR "/tests/window", &setup);
}

#include "tst_window.moc"
