#include "app/views/stage/group_views.h"

namespace lab {

ConsumerView::ConsumerView(QObject* parent) : QObject(parent) {
    connect(this, &ConsumerView::changed, this, [this] {
        assignView(m_request, sent);
        assignView(m_response, answered);
    });
}

GroupView::GroupView(QObject* parent) : QObject(parent) {
    connect(this, &GroupView::changed, this, [this] { m_dots.assign<DotView>(members); });
}

} // namespace lab
