#include "render/TerrainColours.h"

#include "render/Ground.h"
#include "render/Looks.h"

namespace pathscope {

TerrainColours::TerrainColours(const Theme& theme, const Map& map)
    : m_theme(theme)
    , m_usual(map.terrain.value().profile.cover.back().colour)
{
    if (hasRelief(map)) {
        m_daylight = daylightOf(theme);
        m_usual = mixed(lowlandColour, highlandColour, 128);
    }
}

QRgb TerrainColours::of(QRgb colour) const
{
    return inTheme(shaded(colour, m_daylight));
}

QRgb TerrainColours::ofRoad(QRgb colour) const
{
    return inTheme(shadedRoad(colour, m_daylight));
}

QRgb TerrainColours::of(Look look) const
{
    const auto movedBy = [this](int red, int green, int blue, int grey) {
        const QRgb to = m_theme.isGrey() ? qRgb(128 + grey, 128 + grey, 128 + grey)
                                         : qRgb(128 + red, 128 + green, 128 + blue);
        return shifted(usualGround(), qRgb(128, 128, 128), to, 256);
    };
    switch (look) {
    case Look::Dropped:
        return movedBy(14, -8, -52, -14);
    case Look::Closed:
        return movedBy(-36, -18, 30, -32);
    case Look::ClosedBackward:
        return movedBy(-2, -36, 10, -56);
    case Look::PartlyClosed:
        return movedBy(-88, -46, 18, -76);
    default:
        // A grey frontier must be darker than any road.
        return mixed(colourOfLook(m_theme, look, Surface::Plain), 0, m_theme.isGrey() ? 110 : 0);
    }
}

} // namespace pathscope
