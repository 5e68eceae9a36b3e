// The colours of a landscape in each theme, for the map and for its legend.
#pragma once

#include "grid/Map.h"
#include "render/Theme.h"
#include "trace/Look.h"

namespace pathscope {

inline constexpr QRgb lowlandColour = 0xFFD3DDBC;
inline constexpr QRgb highlandColour = 0xFFF5EDDF;
inline constexpr QRgb steepColour = 0xFF8C1C84;

/// A shade of 1 leaves the colour as it is.
inline QRgb shaded(QRgb colour, float shade)
{
    return shade <= 1 ? mixed(0x101828, colour, unsigned(shade * 256))
                      : mixed(colour, 0xFFFFFF, unsigned((shade - 1) * 700));
}

/// Roads take little of the shade, so that they show on any slope.
inline QRgb shadedRoad(QRgb colour, float shade)
{
    return shaded(colour, std::min(0.45F + 0.55F * shade, 1.0F));
}

/// The shade of level ground in a relief.
inline float daylightOf(const Theme& theme)
{
    return theme.hasDarkFloor() ? 0.6F : 1;
}

/// Without colour, the landscape keeps to light greys, and leaves the dark ones to the route.
inline QRgb paleGreyOf(QRgb colour)
{
    return greyOf(255 - (255 - qGray(colour)) * 5 / 8);
}

/// Without colour, each class of land cover has a grey of its own and, on relief, whose shading
/// would confuse those, a pattern. The grey is yet to be made pale.
QRgb greyOfCover(std::size_t cover);
/// A pattern repeats after eight of its dots.
bool isInPatternOf(std::size_t cover, Point dot);

inline QRgb inPattern(QRgb ground)
{
    return mixed(ground, 0, 105);
}

inline QRgb hatched(QRgb ground)
{
    return mixed(ground, steepColour, 110);
}

/// By its rank, from the smallest. They are darker than the ground, and lighter than the route.
constexpr QRgb greyOfRoad(std::size_t road)
{
    return greyOf(std::array{0x8C, 0x64, 0x40}[road]);
}

inline QRgb inSight(QRgb ground)
{
    return mixed(ground, 0xE0483C, 105);
}

/// Moves a colour as far as `to` lies from `from`, times `amount` of 256. A search tints a terrain
/// so: mixing would flatten the relief and turn the land cover grey, but this keeps their contrast.
constexpr QRgb shifted(QRgb colour, QRgb from, QRgb to, int amount)
{
    const auto channel = [&](auto of) {
        return std::clamp(of(colour) + ((of(to) - of(from)) * amount >> 8), 0, 255);
    };
    return qRgb(channel([](QRgb one) { return qRed(one); }),
                channel([](QRgb one) { return qGreen(one); }),
                channel([](QRgb one) { return qBlue(one); }));
}

/// How colours come out on the level ground of one terrain.
class TerrainColours
{
public:
    TerrainColours(const Theme& theme, const Map& map);

    QRgb of(QRgb colour) const;
    QRgb ofCover(std::size_t cover) const;
    QRgb ofRoad(std::size_t road) const;
    QRgb hatching() const { return of(hatched(m_usual)); }
    /// What tints are mostly seen against.
    QRgb usualGround() const { return of(m_usual); }
    QRgb seenGround() const { return of(inSight(m_usual)); }
    /// On the usual ground.
    QRgb of(Look look) const;

private:
    QRgb inTheme(QRgb colour) const { return m_theme.isGrey() ? paleGreyOf(colour) : colour; }

    const Theme& m_theme;
    const Profile& m_profile;
    float m_daylight = 1;
    QRgb m_usual;
};

} // namespace pathscope
