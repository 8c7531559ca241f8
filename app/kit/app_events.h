#pragma once

#include <QObject>

#include <exception>

namespace lab {

/// What concerns every run in the program at once. It holds no simulation.
class AppEvents : public QObject {
    Q_OBJECT

public:
    static AppEvents& instance();

    /// From now on, an exception in a timer or under guard() becomes failed(). A command lets it end the
    /// program.
    void surviveFailures() { m_surviving = true; }

    /// An exception must never unwind through QML.
    template <class Work>
    static void guard(const Work& work) {
        try {
            work();
        } catch (const std::exception& error) {
            if (!instance().m_surviving)
                throw;
            instance().fail(QString::fromUtf8(error.what()));
        }
    }

signals:
    void languageChanged();
    /// The model has thrown. This comes from the event loop, when no caller holds on to a history.
    void failed(const QString& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using QObject::QObject;
    void fail(const QString& cause);

    bool m_surviving = false;
    bool m_failing = false;
};

/// A `Base` all of whose invokables are guarded when QML calls them.
template <class Base>
class Guarded : public Base {
public:
    using Base::Base;

    int qt_metacall(QMetaObject::Call call, int id, void** arguments) override {
        int rest = -1;
        AppEvents::guard([&] { rest = Base::qt_metacall(call, id, arguments); });
        return rest;
    }
};

} // namespace lab
