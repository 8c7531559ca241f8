#pragma once

#include "app/services/pictures/shot.h"

#include <QCoreApplication>
#include <QImage>

#include <functional>

class QPainter;

namespace lab {

/// Whatever can be painted, as a bitmap or as a vector drawing. Throws ExportError.
struct Artwork {
    Q_DECLARE_TR_FUNCTIONS(Artwork)

public:
    QSize size;
    QString title;
    /// Covers all of `size`.
    std::function<void(QPainter&)> paint;
    /// A bitmap's pixels to one of `size`.
    qreal ratio = 1;

    [[nodiscard]] QImage image() const;
    /// As PNG, SVG or PDF.
    [[nodiscard]] QByteArray encoded(Shot::Format format) const;
    /// In the format that the name ends in. The whole of it, or else the file stays as it was.
    void save(const QString& path) const;
    /// Throws for a name that ends in none of the three.
    static Shot::Format formatOf(const QString& path);

private:
    [[nodiscard]] QByteArray pdf() const;
};

} // namespace lab
