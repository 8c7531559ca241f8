#pragma once

#include "app/services/lab/lab_session.h"
#include "app/session/session_view.h"

namespace lab {

/// A view model that acts on the simulator, so that its session must be a Lab's.
/// Subclasses must name it as lab::LabView, or qmllint loses the base type.
class LabView : public lab::SessionView {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    [[nodiscard]] LabSession& session() const { return dynamic_cast<LabSession&>(SessionView::session()); }
    [[nodiscard]] const World& world() const { return session().world(); }
};

} // namespace lab
