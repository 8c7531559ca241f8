#include "app/views/stage/group_views.h"

namespace lab {

ConsumerView::ConsumerView() {
    connect(this, &ConsumerView::changed, this, [this] {
        assignView(m_request, sent);
        assignView(m_response, answered);
    });
}

GroupView::GroupView() {
    connect(this, &GroupView::changed, this, [this] { m_dots.assign<DotView>(members); });
}

} // namespace lab
