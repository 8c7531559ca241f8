#include "app/services/pictures/artwork.h"

#include "app/services/pictures/export_file.h"
#include "app/services/pictures/svg_writer.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace lab {

QImage Artwork::image() const {
    QImage image(size * ratio, QImage::Format_RGB32);
    if (image.isNull())
        throw ExportError{tr("there is not enough memory for a picture of that size")};
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    paint(painter);
    return image;
}

QByteArray Artwork::encoded(Shot::Format format) const {
    if (format != Shot::Format::Png)
        return format == Shot::Format::Svg ? writeSvg(size, title, paint) : pdf();
    QBuffer png;
    if (!image().save(&png, "png"))
        throw ExportError{tr("the picture could not be encoded")};
    return png.data();
}

QByteArray Artwork::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    // Older ones copy the title into the XML of the metadata as it is, unless that is given.
    if constexpr (QT_VERSION < QT_VERSION_CHECK(6, 8, 0))
        writer.setDocumentXmpMetadata(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"/>)");
    writer.setTitle(title);
    writer.setCreator("Rebalance Lab");
    writer.setResolution(96);
    writer.setPageSize(QPageSize(QSizeF(size) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    paint(painter);
    painter.end();
    return buffer.data();
}

void Artwork::save(const QString& path) const {
    ExportFile::save(path, encoded(formatOf(path)));
}

Shot::Format Artwork::formatOf(const QString& path) {
    return ExportFile::formatOf(path, Shot::Format::Pdf);
}

} // namespace lab
