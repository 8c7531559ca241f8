#pragma once

#include "app/features/export/export_model.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lab {

/// The picture that an export will give, made to fit.
class ExportPreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::ExportModel* model READ model WRITE setModel NOTIFY modelChanged)

public:
    explicit ExportPreview(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {}
    [[nodiscard]] ExportModel* model() const { return m_model; }
    void setModel(ExportModel* model);
    void paint(QPainter* painter) override;

signals:
    void modelChanged();

private:
    QPointer<ExportModel> m_model;
};

} // namespace lab
