#pragma once

#include "app/features/export/gif_palette.h"

#include <QCoreApplication>

#include <memory>

struct GifFileType;

namespace lab {

/// Encodes a looping GIF. Each frame holds only what has changed. Throws ExportError.
class GifWriter {
    Q_DECLARE_TR_FUNCTIONS(GifWriter)

public:
    GifWriter(QSize size, GifPalette palette);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    /// The picture is opaque, with 32 bits a pixel. One that changes nothing prolongs the one before.
    void add(const QImage& picture, int centiseconds);
    QByteArray finish();

private:
    [[nodiscard]] QRect changeTo(const QImage& picture) const;
    void writePending();
    void check(int result) const;

    GifPalette m_palette;
    QByteArray m_bytes;
    std::shared_ptr<GifFileType> m_file;
    QImage m_shown;
    /// The last frame, which waits to learn how long it lasts.
    QRect m_place;
    std::vector<uchar> m_pixels;
    int m_centiseconds = 0;
};

} // namespace lab
