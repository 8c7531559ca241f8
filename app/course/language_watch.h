#pragma once

#include <QCoreApplication>

#include <functional>

namespace lab {

/// Calls back whenever the language has changed.
class LanguageWatch : public QObject {
public:
    explicit LanguageWatch(std::function<void()> changed) : m_changed(std::move(changed)) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange && watched == qApp)
            m_changed();
        return false;
    }

private:
    std::function<void()> m_changed;
};

} // namespace lab
