#pragma once

#include "app/services/comparison/result_sheet.h"

namespace lab {

/// A comparison or a sweep as a picture for a file, or as a table for the clipboard.
class WhatIfExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Comparison* comparison MEMBER m_comparison NOTIFY changed)
    /// While there is one, it is exported instead.
    Q_PROPERTY(lab::SweepModel* sweep MEMBER m_sweep NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void copyTable();
    /// Asks where to.
    Q_INVOKABLE void browse();
    /// As PNG, SVG or PDF, by its ending. A failure keeps the old file.
    Q_INVOKABLE bool savePicture(const QString& path);

signals:
    void changed();
    void notice(const QString& text);

private:
    [[nodiscard]] bool ready() const;
    [[nodiscard]] ResultSheet sheet() const;

    Comparison* m_comparison = nullptr;
    SweepModel* m_sweep = nullptr;
    QString m_verdict;
};

} // namespace lab
