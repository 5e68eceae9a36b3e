#include "document/Picture.h"

#include <QImageReader>

namespace pathscope {

Result<Map> mapFromPicture(const QString& path)
{
    QImageReader reader(path);
    // An SVG file may name other files, which Qt would read.
    if (reader.format().startsWith("svg"))
        return fail(Text::tr("this is not a picture made of pixels"), path.toStdString());
    if (reader.size().isValid())
        PATHSCOPE_TRY(inFile(path.toStdString(),
                             Map::checkSize(reader.size().width(), reader.size().height())));
    const QImage picture = reader.read();
    if (picture.isNull())
        return fail(reader.errorString().toStdString(), path.toStdString());

    Map map(picture.width(), picture.height());
    for (int y = 0; y < map.height(); ++y) {
        const QImage row =
            picture.copy(0, y, map.width(), 1).convertToFormat(QImage::Format_ARGB32);
        const auto* const pixels = reinterpret_cast<const QRgb*>(row.constBits());
        std::transform(
            pixels, pixels + map.width(), map.tiles.mutableRow(y).begin(), [](QRgb pixel) {
                return qAlpha(pixel) >= 128 && qGray(pixel) < 128 ? Tile::Wall : Tile::Floor;
            });
    }
    return map;
}

} // namespace pathscope
