#include "app/kit/view_list.h"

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
    // A dying delegate still reads its view. So that is kept, and rests before it becomes another row's.
    if (!grows) {
        const std::vector<QObject*> resting(m_views.begin() + count, m_views.end());
        m_views.resize(static_cast<std::size_t>(count));
        QTimer::singleShot(
            500, this, [this, resting] { m_views.insert(m_views.end(), resting.begin(), resting.end()); });
    }
    emit countChanged();
}

} // namespace lab
