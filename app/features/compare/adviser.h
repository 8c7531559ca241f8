#pragma once

#include "app/services/comparison/comparison.h"
#include "model/whatif/advice.h"

#include <QPointer>

namespace lab {

/// What the setup of a lab's run risks at this moment, in words.
class Adviser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Lab* lab MEMBER m_lab WRITE setSource NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// Maps of title, text and fix.
    Q_PROPERTY(QVariantList items MEMBER m_items NOTIFY changed)

public:
    using QObject::QObject;

    void setSource(Lab* source);
    [[nodiscard]] int count() const { return static_cast<int>(m_advice.size()); }
    /// Has `into` show the failure and its fix. Returns why not, or an empty text.
    Q_INVOKABLE QString prove(int index, lab::Comparison* into);
    /// What came of that, once it is ready.
    Q_INVOKABLE QString verdict(int index, lab::Comparison* shown) const;

signals:
    void changed();

private:
    void refresh();

    QPointer<Lab> m_lab;
    /// What the advice depends on, in a form that is cheap to compare at every frame.
    std::tuple<int, std::size_t, std::size_t, int, QString> m_basis;
    std::vector<whatif::Advice> m_advice;
    QVariantList m_items;
    /// Of the last proof.
    whatif::Changes m_aside;
};

} // namespace lab
