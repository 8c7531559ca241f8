#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace lab {

/// What QML sees of a plain struct of fields. Subclasses must name it as lab::ViewBase, for qmllint.
class ViewBase : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

signals:
    void changed();
};

/// Gives a view its new fields, and notifies only if they differ.
template <class View, class Fields>
void assignView(View& view, const Fields& fields) {
    if (static_cast<const Fields&>(view) == fields)
        return;
    static_cast<Fields&>(view) = fields;
    emit view.changed();
}

/// A list of view objects under the one role `view`. Rows are updated in place and never reset, so
/// delegates and their animations live on.
class ViewList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lists belong to view models.")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    template <class View, class Fields>
    void assign(const std::vector<Fields>& rows) {
        while (m_views.size() < rows.size())
            m_views.emplace_back(new View)->setParent(this);
        resize(std::min(m_count, static_cast<int>(rows.size())));
        for (std::size_t row = 0; row < rows.size(); ++row)
            assignView(*static_cast<View*>(m_views[row]), rows[row]);
        resize(static_cast<int>(rows.size()));
    }
    template <class View>
    [[nodiscard]] View& at(int row) const {
        return *static_cast<View*>(m_views.at(static_cast<std::size_t>(row)));
    }

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_count;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "view"}}; }

signals:
    void countChanged();

private:
    void resize(int count);

    std::vector<QObject*> m_views;
    int m_count = 0;
};

} // namespace lab
