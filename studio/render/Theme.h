#pragma once

#include <QColor>
#include <QFont>

#include <span>

namespace pathscope {

/// The colours of a scene. Those of the search stay apart under the common kinds of colour
/// blindness. In grey, the darkest tones are kept for paths.
struct Theme
{
    const char* id;
    QRgb background;
    QRgb text;
    QRgb floor;
    QRgb wall;
    QRgb heavy; ///< the dearest floor
    QRgb water;
    QRgb closed;
    QRgb open;
    QRgb closedBackward;
    QRgb openBackward;
    QRgb path;
    QRgb solved;
    QRgb refused;
    QRgb start;
    QRgb goal;

    bool isDark() const { return qGray(background) < 128; }
    /// The fornax theme has a light floor on a dark background.
    bool hasDarkFloor() const { return qGray(floor) < 128; }
    bool isGrey() const { return qIsGray(open); }
    QRgb mutedText() const;
};

/// light, dark, fornax and print.
std::span<const Theme> themes();
/// Null if there is none.
const Theme* findTheme(std::string_view id);

/// `amount` of 256 gives `to`. The result is opaque.
constexpr QRgb mixed(QRgb from, QRgb to, unsigned amount)
{
    const unsigned redAndBlue =
        ((from & 0xFF00FFU) * (256 - amount) + (to & 0xFF00FFU) * amount) >> 8;
    const unsigned green = ((from & 0xFF00U) * (256 - amount) + (to & 0xFF00U) * amount) >> 8;
    return 0xFF000000U | (redAndBlue & 0xFF00FFU) | (green & 0xFF00U);
}

/// `alpha` of 255 is opaque.
inline QColor faded(QRgb colour, int alpha)
{
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

/// For text on this ground. On middle tones, only black or white has the contrast.
inline QRgb inkOn(QRgb ground, const Theme& theme)
{
    const auto square = [](int channel) { return channel * channel / 65025.0; };
    const double luminance = 0.2126 * square(qRed(ground)) + 0.7152 * square(qGreen(ground))
                             + 0.0722 * square(qBlue(ground));
    const bool isDark = luminance < 0.21;
    if (luminance > 0.12 && luminance < 0.36)
        return isDark ? 0xFFFFFFFF : 0xFF000000;
    return isDark == theme.isDark() ? theme.text : theme.background;
}

constexpr QRgb greyOf(int level)
{
    return qRgb(level, level, level);
}

/// From 0 at the first of two or more stops to 1 at the last. NaN gives the first.
QRgb alongRamp(std::span<const QRgb> stops, double share);
/// From 0 to 1 along a ramp that grows steadily lighter. In grey it lies between walls and floor.
QRgb heatColour(double share, const Theme& theme);
/// For the nth run or algorithm.
QColor seriesColour(std::size_t index);
QRgb colourOfAgent(int agent, const Theme& theme);
/// For a plugin's layers. They are unlike the search's own, and thin lines of them show on the
/// floor, on walls and on a search.
std::span<const QRgb> layerColours(const Theme& theme);

QFont sceneFont(double pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace pathscope
