#pragma once

#include "app/whatif/comparison.h"
#include "app/whatif/sweep_model.h"
#include "app/window/theme.h"

namespace lab {

/// A comparison or a sweep as a picture for a file, or as a table for the clipboard.
class WhatIfExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Comparison* comparison MEMBER m_comparison NOTIFY changed)
    /// While there is one, it is exported instead.
    Q_PROPERTY(lab::SweepModel* sweep MEMBER m_sweep NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void copyTable();
    /// Asks where to.
    Q_INVOKABLE void browse();
    /// As PNG. A failure keeps the old file.
    Q_INVOKABLE bool savePicture(const QString& path);

signals:
    void changed();
    void notice(const QString& text);

private:
    [[nodiscard]] bool ready() const;
    [[nodiscard]] TextTable table() const;
    [[nodiscard]] QImage picture(const Theme& theme) const;

    Comparison* m_comparison = nullptr;
    SweepModel* m_sweep = nullptr;
};

} // namespace lab
