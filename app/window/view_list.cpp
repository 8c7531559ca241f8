#include "app/window/view_list.h"

#include <QTimer>

namespace lab {

QVariant ViewList::data(const QModelIndex& index, int role) const {
    if (role != Qt::UserRole || !index.isValid() || index.row() >= m_count)
        return {};
    return QVariant::fromValue(m_views[static_cast<std::size_t>(index.row())]);
}

void ViewList::resize(int count) {
    if (count == m_count)
        return;
    const bool grows = count > m_count;
    if (grows)
        beginInsertRows({}, m_count, count - 1);
    else
        beginRemoveRows({}, count, m_count - 1);
    m_count = count;
    if (grows)
        endInsertRows();
    else
        endRemoveRows();
    // A dying delegate still reads its view, which must neither go nor become another row's before it has.
    for (; !grows && std::ssize(m_views) > count; m_views.pop_back())
        QTimer::singleShot(2000, m_views.back(), &QObject::deleteLater);
    emit countChanged();
}

} // namespace lab
