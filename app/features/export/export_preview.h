#pragma once

#include "app/features/export/export_model.h"
#include "app/kit/followed.h"

#include <QQuickPaintedItem>

namespace lab {

/// The picture that an export will give, made to fit.
class ExportPreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::ExportModel* model MEMBER m_model NOTIFY modelChanged)

public:
    explicit ExportPreview(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {}
    void paint(QPainter* painter) override;

signals:
    void modelChanged();

private:
    Followed<ExportModel, &ExportModel::previewChanged> m_model{[this] { update(); }};
};

} // namespace lab
