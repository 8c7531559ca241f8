#include "app/features/export/gif_writer.h"

#include "app/services/pictures/shot.h"

#include <gif_lib.h>

#include <array>
#include <cstring>

namespace lab {
namespace {

constexpr uchar unchangedPixel = GifPalette::most;

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

const QRgb* rowOf(const QImage& picture, int y) {
    return reinterpret_cast<const QRgb*>(picture.constScanLine(y));
}

} // namespace

GifWriter::GifWriter(QSize size, GifPalette palette)
    : m_palette(std::move(palette)), m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr),
                                            [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    if (!m_file)
        throw std::bad_alloc();
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(m_palette.colors(), colors.begin(), [](QRgb color) {
        return GifColorType{static_cast<uchar>(qRed(color)), static_cast<uchar>(qGreen(color)),
                            static_cast<uchar>(qBlue(color))};
    });
    const ColorMapObject map{256, 8, false, colors.data()};
    EGifSetGifVersion(m_file.get(), true);
    check(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8, 0, &map));
    const std::array<uchar, 3> loopForEver{1, 0, 0};
    check(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(m_file.get(), 3, loopForEver.data()));
    check(EGifPutExtensionTrailer(m_file.get()));
}

void GifWriter::check(int result) const {
    if (result == GIF_ERROR)
        throw ExportError{
            tr("the GIF could not be encoded: %1").arg(QString::fromUtf8(GifErrorString(m_file->Error)))};
}

QRect GifWriter::changeTo(const QImage& picture) const {
    if (m_shown.isNull())
        return picture.rect();
    QRect change;
    for (int y = 0; y < picture.height(); ++y) {
        const QRgb* now = rowOf(picture, y);
        const QRgb* before = rowOf(m_shown, y);
        if (std::memcmp(now, before, picture.bytesPerLine()) == 0)
            continue;
        int left = 0;
        int right = picture.width() - 1;
        while (now[left] == before[left])
            ++left;
        while (now[right] == before[right])
            --right;
        change |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return change;
}

void GifWriter::add(const QImage& picture, int centiseconds) {
    if (const QRect change = changeTo(picture); !change.isEmpty()) {
        writePending();
        m_place = change;
        m_pixels.assign(static_cast<std::size_t>(change.width()) * change.height(), unchangedPixel);
        uchar* pixel = m_pixels.data();
        for (int y = change.top(); y <= change.bottom(); ++y) {
            const QRgb* now = rowOf(picture, y);
            const QRgb* before = m_shown.isNull() ? nullptr : rowOf(m_shown, y);
            for (int x = change.left(), right = change.right(); x <= right; ++x, ++pixel)
                if (!before || now[x] != before[x])
                    *pixel = m_palette.nearest(now[x]);
        }
        m_shown = picture;
    }
    m_centiseconds += centiseconds;
}

void GifWriter::writePending() {
    if (m_pixels.empty())
        return;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false,
                                       std::min(std::exchange(m_centiseconds, 0), 0xFFFF), unchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
    check(EGifPutImageDesc(m_file.get(), m_place.x(), m_place.y(), m_place.width(), m_place.height(), false,
                           nullptr));
    check(EGifPutLine(m_file.get(), m_pixels.data(), static_cast<int>(m_pixels.size())));
}

QByteArray GifWriter::finish() {
    writePending();
    m_file.reset();
    return m_bytes;
}

} // namespace lab
