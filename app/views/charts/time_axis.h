#pragma once

#include "app/session/seconds.h"
#include "app/session/session_view.h"

namespace lab {

/// The stretch of time that the lanes and the charts show together. QML counts in seconds.
/// It also signals changed() when the run has moved on, though not at every frame.
class TimeAxis : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double from READ fromInSeconds NOTIFY changed)
    Q_PROPERTY(double to READ toInSeconds NOTIFY changed)
    /// It follows the run, until the user zooms or pans.
    Q_PROPERTY(bool automatic MEMBER m_automatic NOTIFY changed)
    /// Following, it shows more of the run at once: a lesson's goal is about all of it.
    Q_PROPERTY(bool wide MEMBER m_wide NOTIFY inputChanged)

public:
    [[nodiscard]] Time from() const { return m_from; }
    [[nodiscard]] Time to() const { return m_to; }
    [[nodiscard]] double fromInSeconds() const { return toSeconds(m_from); }
    [[nodiscard]] double toInSeconds() const { return toSeconds(m_to); }

    /// Multiplies the length, keeping that time in its place. A negative one stands for the cursor.
    Q_INVOKABLE void zoom(double factor, double around);
    Q_INVOKABLE void pan(double seconds);
    Q_INVOKABLE void show(double from, double to);
    Q_INVOKABLE void reset();

protected:
    void refresh() override;
    [[nodiscard]] std::chrono::milliseconds rest() const override { return 80ms; }

private:
    void fit();
    void place(Time from, Time length);

    Time m_from{};
    Time m_to = 15s;
    Time m_cursor{};
    bool m_automatic = true;
    bool m_wide = false;
    std::shared_ptr<const Scenario> m_scenario;
};

} // namespace lab
