#include "io/pictures/Picture.h"

#include "formats/Files.h"

#include <QImageReader>

#include <numeric>

namespace pathscope {

namespace {

using Histogram = std::array<double, 256>;

/// How the pixel looks on white paper.
QRgb onPaper(QRgb pixel)
{
    return qPremultiply(pixel) + (255 - qAlpha(pixel)) * 0x010101U;
}

bool isColourful(QRgb pixel)
{
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    return most - least > 64;
}

/// Otsu's method: the first light grey, such that dark and light lie furthest apart. Where several
/// do as well, the middle one.
int thresholdOf(const Histogram& greys)
{
    double count = 0;
    double sum = 0;
    for (std::size_t grey = 0; grey < greys.size(); ++grey) {
        count += greys[grey];
        sum += greys[grey] * double(grey);
    }
    double darkCount = 0;
    double darkSum = 0;
    double best = 0;
    int first = 128;
    int last = 128;
    for (int grey = 1; grey < 256; ++grey) {
        darkCount += greys[grey - 1];
        darkSum += greys[grey - 1] * (grey - 1);
        if (darkCount == 0 || darkCount == count)
            continue;
        const double gap = (sum - darkSum) / (count - darkCount) - darkSum / darkCount;
        const double spread = darkCount * (count - darkCount) * gap * gap;
        // Less than this is the grain of one tone.
        if (gap < 32 || spread < best)
            continue;
        first = spread > best ? grey : first;
        last = grey;
        best = spread;
    }
    return (first + last) / 2;
}

/// The pixels of one colour.
class Spot
{
public:
    void add(Point point)
    {
        m_bounds = m_count++ == 0 ? QRect(point.x, point.y, 1, 1)
                                  : m_bounds | QRect(point.x, point.y, 1, 1);
    }

    std::optional<Point> middleIfSmall(QSize picture) const
    {
        const int largest = std::max(picture.width(), picture.height()) / 4 + 1;
        if (m_count == 0 || std::max(m_bounds.width(), m_bounds.height()) > largest)
            return std::nullopt;
        return Point{m_bounds.center().x(), m_bounds.center().y()};
    }

private:
    std::int64_t m_count = 0;
    QRect m_bounds;
};

/// Whether the greys from `begin` up to `end` are mostly one tone.
bool isOneTone(const double* begin, const double* end)
{
    const double* const peak = std::max_element(begin, end);
    const double near = std::accumulate(peak - std::min<std::ptrdiff_t>(peak - begin, 8),
                                        peak + std::min<std::ptrdiff_t>(end - peak, 9), 0.0);
    return near > 0.8 * std::accumulate(begin, end, 0.0);
}

bool isGreen(QRgb pixel)
{
    return isColourful(pixel) && qGreen(pixel) > std::max(qRed(pixel), qBlue(pixel)) + 48;
}

bool isRed(QRgb pixel)
{
    return isColourful(pixel) && qRed(pixel) > std::max(qGreen(pixel), qBlue(pixel)) + 48;
}

/// Qt fills the rest of a JPEG that ends early with grey. Each segment before the scan gives its
/// length, and nothing in the scan can look like the marker of the end.
bool isWholeJpeg(const QByteArray& bytes)
{
    const auto byteAt = [&](qsizetype place) { return std::uint8_t(bytes[place]); };
    qsizetype place = 2;
    while (place + 4 <= bytes.size() && byteAt(place) == 0xFF && byteAt(place + 1) != 0xDA)
        place += byteAt(place + 1) == 0xFF ? 1 : 2 + 256 * byteAt(place + 2) + byteAt(place + 3);
    return bytes.indexOf("\xFF\xD9", place) >= 0;
}

} // namespace

Result<QImage> readPicture(const std::string& path)
{
    const auto file = openForReading(path);
    PATHSCOPE_TRY(file);
    QImageReader reader(file->get());
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (!QByteArrayList{"png", "jpeg", "pbm", "pgm", "ppm", "bmp", "gif"}.contains(reader.format()))
        return fail(Text::tr("this is not a PNG, JPEG, PGM, BMP or GIF picture"), path);
    const bool isCutShort =
        reader.format() == "jpeg" && !isWholeJpeg((*file)->peek((*file)->size()));
    if (reader.size().isValid())
        PATHSCOPE_TRY(inFile(path, Map::checkSize(reader.size().width(), reader.size().height())));
    // The limit on a map's size stands in for Qt's own.
    QImageReader::setAllocationLimit(0);
    QImage picture = isCutShort ? QImage() : reader.read();
    if (picture.isNull())
        return fail(Text::tr("its pixels end early, or do not follow its format"), path);
    return picture;
}

Ink Ink::of(const QImage& picture)
{
    Histogram greys{};
    Histogram neutrals{};
    Spot green;
    Spot red;
    forEachPixel(picture, [&](Point point, QRgb given) {
        const QRgb pixel = onPaper(given);
        ++greys[qGray(pixel)];
        neutrals[qGray(pixel)] += isColourful(pixel) ? 0 : 1;
        if (isGreen(pixel) || isRed(pixel))
            (isGreen(pixel) ? green : red).add(point);
    });
    const auto within = [](const Histogram& histogram, int from, int to) {
        return std::accumulate(histogram.begin() + from, histogram.begin() + to, 0.0);
    };
    const double all = within(greys, 0, 256);
    const double colourful = all - within(neutrals, 0, 256);
    const bool coloursAreMarks = colourful < within(neutrals, 0, 128);
    const int threshold = thresholdOf(coloursAreMarks ? neutrals : greys);
    const double dark = within(greys, 0, 80);
    const double light = within(greys, 176, 256);

    const bool isBlackAndWhite =
        dark > 0.002 * all && light > 0.15 * all && dark + light > 0.85 * all;
    const double* const firstLight = greys.data() + threshold;

    Ink ink{.walls = {picture.width(), picture.height(), 0},
            .greenMark = green.middleIfSmall(picture.size()),
            .redMark = red.middleIfSmall(picture.size()),
            .hasColours = colourful > 0.001 * all,
            .isTwoTone = isBlackAndWhite
                         || (isOneTone(greys.data(), firstLight)
                             && isOneTone(firstLight, greys.data() + greys.size()))};
    forEachPixel(picture, [&](Point point, QRgb given) {
        const QRgb pixel = onPaper(given);
        const bool isMark = (coloursAreMarks && isColourful(pixel))
                            || (ink.greenMark && isGreen(pixel)) || (ink.redMark && isRed(pixel));
        ink.walls.set(point, !isMark && qGray(pixel) < threshold ? 1 : 0);
    });
    return ink;
}

Ink Ink::inverted() const
{
    Ink other = *this;
    area().forEach([&](Point point) { other.walls.set(point, isAt(point.x, point.y) ? 0 : 1); });
    return other;
}

} // namespace pathscope
