#pragma once

#include <QHash>
#include <QImage>

namespace lab {

/// One palette for a whole animation. Its colours are taken from the pictures as they are, so flat areas stay
/// exact and nothing needs dithering.
class GifPalette {
public:
    /// The last index of the 256 is left for "as in the frame before".
    static constexpr int most = 255;

    void sample(const QImage& picture);
    /// Call it once, after the samples. The `musts` get a place even if no sample had them.
    void choose(const QList<QColor>& musts);

    [[nodiscard]] const QList<QRgb>& colors() const { return m_colors; }
    uchar nearest(QRgb color);

private:
    QHash<QRgb, qint64> m_counts;
    QList<QRgb> m_colors;
    QHash<QRgb, uchar> m_nearest;
};

} // namespace lab
