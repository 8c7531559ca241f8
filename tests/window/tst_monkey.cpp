#include "app/kit/app_events.h"
#include "app/services/comparison/background_jobs.h"
#include "app/shell/window_host.h"
#include "model/core/base/random.h"
#include "tests/support/files.h"
#include "tests/support/stepped_clock.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QClipboard>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QQuickItem>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace lab;

namespace {

QStringList& complaints() {
    static QStringList all;
    return all;
}

void noteComplaint(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    // Two come from within Qt: the offscreen platform says what it lacks, and Qt Core now and then stops its
    // own animation clock twice.
    if (type != QtDebugMsg && type != QtInfoMsg && !text.startsWith("This plugin does not support") &&
        !text.startsWith("QUnifiedTimer::stopAnimationDriver"))
        complaints() << text;
}

/// Clicks, drags, types and resizes at random, in the window that the program itself opens.
class Monkey {
public:
    Monkey(QQuickWindow& window, std::uint64_t seed, QString folder)
        : m_window(window), m_random(seed), m_folder(std::move(folder)) {}

    /// Gives one input, and says which.
    QString act() {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
            return answer(*dialog);
        if (!m_window.isVisible())
            m_window.show();
        const int choice = below(100);
        if (choice < 52)
            return clickAControl();
        if (choice < 62) {
            QTest::mouseClick(&m_window, Qt::LeftButton, {}, anywhere(), 0);
            return "click anywhere";
        }
        if (choice < 84)
            return pressAKey();
        if (choice < 88)
            return type();
        if (choice < 92)
            return drag();
        if (choice < 95) {
            const QPointF at = anywhere();
            QWheelEvent wheel(at, m_window.mapToGlobal(at), {}, {0, (below(5) - 2) * 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&m_window, &wheel);
            return "wheel";
        }
        if (choice == 99 && below(5) == 0) {
            m_window.resize(1024 + below(700), 600 + below(400));
            return "resize";
        }
        stepped_clock::advance(std::chrono::milliseconds(below(1500)));
        for (Playback* playback : m_window.findChildren<Playback*>())
            playback->advanceFrame(below(30) / 10.0);
        return "wait";
    }

    [[nodiscard]] const std::set<QString>& clicked() const { return m_clicked; }

private:
    int below(qsizetype bound) { return static_cast<int>(m_random.below(bound)); }
    QPoint anywhere() {
        const int x = below(m_window.width());
        return {x, below(m_window.height())};
    }

    void collect(const QQuickItem& item, QList<const QQuickItem*>& controls) const {
        for (const QQuickItem* child : item.childItems()) {
            if (!child->isVisible() || !child->isEnabled())
                continue;
            const bool inView = QRectF(0, 0, m_window.width() - 1, m_window.height() - 1)
                                    .contains(child->mapToScene(child->boundingRect().center()));
            // A popup lies over all that came before it.
            if (child->inherits("QQuickPopupItem") && child->hasActiveFocus())
                controls.clear();
            if (inView && (child->inherits("QQuickAbstractButton") || child->inherits("QQuickTextField")))
                controls << child;
            collect(*child, controls);
        }
    }

    QString clickAControl() {
        QList<const QQuickItem*> controls;
        collect(*m_window.contentItem(), controls);
        if (controls.empty())
            return pressAKey();
        const QQuickItem& control = *controls[below(controls.size())];
        const QString name = control.objectName();
        m_clicked.insert(name);
        QTest::mouseClick(&m_window, Qt::LeftButton, {},
                          control.mapToScene(control.boundingRect().center()).toPoint(), 0);
        return "click " + name;
    }

    QString pressAKey() {
        static const QStringList keys =
            QStringLiteral(
                "Right Right Left PgDown PgDown PgUp Shift+Right Shift+Left Home Space Esc Esc Esc Esc "
                "Return Tab "
                "Shift+Tab Up Down A B C E G I M N N N Shift+N R S T V W X Z 0 4 7 9 + - F1 F5 F10 Ctrl+1 "
                "Ctrl+2 "
                "Ctrl+3 Ctrl+Z Ctrl+Y Ctrl+S Ctrl+O Ctrl+E Ctrl+I Ctrl+V Ctrl+G Ctrl+, Ctrl+- Ctrl+=")
                .split(u' ');
        const QString& key = keys[below(keys.size())];
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(&m_window, combination.key(), combination.keyboardModifiers(), 0);
        return "key " + key;
    }

    QString type() {
        static const QStringList texts{"0",      "3",
                                       "-1",     "250ms",
                                       "45 s",   "99999999999999999999",
                                       "orders", "<b>x</b>",
                                       "%1",     "kafka-consumer-groups --describe --all-groups"};
        const QString& text = texts[below(texts.size())];
        if (const QQuickItem* focus = m_window.activeFocusItem();
            !focus || !focus->inherits("QQuickTextInput"))
            return clickAControl();
        QTest::keyClick(&m_window, Qt::Key_A, Qt::ControlModifier, 0);
        for (const QChar letter : text)
            QTest::keyClick(&m_window, letter.toLatin1(), {}, 0);
        return "type " + text;
    }

    QString drag() {
        const QPoint from = anywhere();
        const QPoint to = anywhere();
        QTest::mousePress(&m_window, Qt::LeftButton, {}, from, 0);
        QTest::mouseMove(&m_window, (from + to) / 2, 0);
        QTest::mouseRelease(&m_window, Qt::LeftButton, {}, to, 0);
        return "drag";
    }

    /// It saves and opens within its own folder only.
    QString answer(QFileDialog& dialog) {
        const QString path =
            m_folder + "/file." + (dialog.defaultSuffix().isEmpty() ? "yaml" : dialog.defaultSuffix());
        const bool chooses = below(2) == 0 && !path.endsWith(".gif");
        if (chooses) {
            emit dialog.filesSelected({path});
            emit dialog.fileSelected(path);
        }
        dialog.close();
        m_window.requestActivate();
        return chooses ? "choose " + path : "cancel the file dialog";
    }

    QQuickWindow& m_window;
    Random m_random;
    QString m_folder;
    std::set<QString> m_clicked;
};

int numberFrom(const char* variable, int otherwise) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

/// Lets a frame go by. On a stepped clock, work on other threads takes no time.
void settle(bool stepped) {
    if (stepped)
        BackgroundJobs::waitForThreads();
    stepped_clock::advance(std::chrono::milliseconds(20));
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// LAB_INPUTS and LAB_SEED give a longer run, or another, and LAB_TRACE prints its inputs. LAB_REAL_TIME
    /// lets them race with timers and threads, so that no two runs are alike.
    static void nothingCrashesOrWarns() {
        const QTemporaryDir home;
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, home.path().toUtf8());
        // Windows and macOS have no such variables.
        QStandardPaths::setTestModeEnabled(QSysInfo::kernelType() != "linux");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
        QApplication::setQuitOnLastWindowClosed(false);
        QApplication::clipboard()->setText(lab::test::fixture("window/pastes/before.txt"));

        const bool stepped = !qEnvironmentVariableIsSet("LAB_REAL_TIME");
        if (stepped)
            stepped_clock::stop();
        Lab lab;
        const WindowHost host(lab, WindowHost::Launch{{}, home.filePath("recovery")});
        settle(stepped);
        QVERIFY(QTest::qWaitForWindowExposed(&host.window()));
        connect(&AppEvents::instance(), &AppEvents::failed, &lab,
                [](const QString& cause) { complaints() << cause; });
        const QtMessageHandler usual = qInstallMessageHandler(noteComplaint);
        const int inputs = numberFrom("LAB_INPUTS", 400);
        Monkey monkey(host.window(), numberFrom("LAB_SEED", 1), home.path());
        QStringList recent;
        QStringList findings;
        QCryptographicHash path(QCryptographicHash::Sha1);
        for (int input = 1; input <= inputs; ++input) {
            recent << monkey.act();
            recent = recent.mid(recent.size() - 6);
            path.addData(recent.last().remove(home.path()).toUtf8());
            if (qEnvironmentVariableIsSet("LAB_TRACE"))
                std::fprintf(stderr, "%d %s\n", input, qPrintable(recent.last()));
            settle(stepped);
            if (!complaints().empty() && findings.filter(complaints().first()).empty()) {
                findings << QStringLiteral("input %1, after %2: %3")
                                .arg(QString::number(input), recent.join(", "), complaints().first());
                std::fprintf(stderr, "%s\n", qPrintable(findings.last()));
            }
            complaints().clear();
            if (input % 1000 == 0)
                std::fprintf(stderr, "%d inputs\n", input);
        }
        qInstallMessageHandler(usual);
        qInfo("%d inputs, with clicks on %d controls of different names, along the path %.8s", inputs,
              static_cast<int>(monkey.clicked().size()), path.result().toHex().constData());
        QVERIFY2(findings.empty(), qPrintable(findings.join(u'\n')));
        QVERIFY(std::ssize(monkey.clicked()) > std::min(inputs / 20, 200));
    }
};

LAB_SUITE(MonkeyTest)
#include "tst_monkey.moc"
