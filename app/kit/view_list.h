#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

// LAB_VIEW declares a plain struct of fields for view models to fill, and the object that shows it to QML.
// A field that is LAB_SHOWN is a property of that object. moc cannot see inherited members, so it gets the
// fields in the view, and the compiler gets them in the struct.
#ifdef Q_MOC_RUN
#define LAB_SHOWN(Type, name, ...) Q_PROPERTY(Type name MEMBER name NOTIFY changed)
#define LAB_VIEW(View, Fields, ...)                                                                          \
    class View : public lab::ViewBase {                                                                      \
        Q_OBJECT                                                                                             \
        QML_ELEMENT                                                                                          \
        QML_UNCREATABLE("Views come from view models.")                                                      \
        __VA_ARGS__                                                                                          \
    }
#else
#define LAB_SHOWN(Type, name, ...) Type name = Type(__VA_ARGS__)
#define LAB_VIEW(View, Fields, ...)                                                                          \
    struct Fields {                                                                                          \
        __VA_ARGS__                                                                                          \
        bool operator==(const Fields&) const = default;                                                      \
    };                                                                                                       \
    class View : public lab::ViewBase, public Fields {                                                       \
        Q_OBJECT                                                                                             \
        QML_ELEMENT                                                                                          \
        QML_UNCREATABLE("Views come from view models.")                                                      \
    }
#endif

/// Among a view model's properties: the ViewList `m_name`, which QML reads as `name`.
// clang-format off
#define LAB_LIST(name)                                 \
    Q_PROPERTY(lab::ViewList* name READ name CONSTANT) \
public:                                                \
    ViewList* name() { return &m_##name; }             \
private:                                               \
    ViewList m_##name{this}
// clang-format on

namespace lab {

/// What QML sees of a plain struct of fields. LAB_VIEW declares its subclasses.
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
