#include "render/TerrainColours.h"

#include "render/Ground.h"
#include "render/Looks.h"

namespace pathscope {

namespace {

struct CoverInGrey
{
    int grey;
    std::uint64_t pattern; ///< a byte for each row
};

/// In the order of the ready profiles' classes, with the signs that maps commonly give them.
constexpr std::array<CoverInGrey, 11> coversInGrey{{
    {90, 0xFF000000FF000000},  // water: lines
    {160, 0x0F000000F0000000}, // wetland: dashes
    {40, 0},                   // cliff
    {190, 0x2070000002070000}, // rock: peaks
    {255, 0x0000001038100000}, // glacier: crosses
    {135, 0x6060000006060000}, // wood: large dots
    {175, 0x0000502000000000}, // scrub: tufts
    {240, 0x8800220088002200}, // sand: fine dots
    {205, 0x8888888888888888}, // farmland: furrows
    {112, 0xFF888888FF888888}, // built-up: a grid
    {222, 0x4040000004040000}, // grass: blades
}};

} // namespace

QRgb greyOfCover(std::size_t cover)
{
    return greyOf(coversInGrey[cover % coversInGrey.size()].grey);
}

bool isInPatternOf(std::size_t cover, Point dot)
{
    const int bit = 63 - (dot.y % 8 * 8 + dot.x % 8);
    return (coversInGrey[cover % coversInGrey.size()].pattern >> bit & 1U) != 0;
}

TerrainColours::TerrainColours(const Theme& theme, const Map& map)
    : m_theme(theme)
    , m_profile(map.terrain.value().profile)
    , m_usual(m_profile.cover.back().colour)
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

QRgb TerrainColours::ofCover(std::size_t cover) const
{
    if (cover >= m_profile.defaultCover())
        return usualGround();
    return of(m_theme.isGrey() ? greyOfCover(cover) : m_profile.cover[cover].colour);
}

QRgb TerrainColours::ofRoad(std::size_t road) const
{
    return m_theme.isGrey() ? greyOfRoad(road)
                            : shadedRoad(m_profile.roads[road].colour, m_daylight);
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
        // A shadow, or a light in the dark, changes no hue: woods stay green, and only water is
        // blue.
        return m_daylight < 1 ? movedBy(40, 40, 44, 0) : movedBy(-46, -46, -40, -32);
    case Look::ClosedBackward:
        return movedBy(-14, -52, -14, -56);
    case Look::PartlyClosed:
        return movedBy(-92, -88, -66, -76);
    default:
        // A grey frontier must be darker than any road.
        return mixed(colourOfLook(m_theme, look, Surface::Plain), 0, m_theme.isGrey() ? 176 : 0);
    }
}

} // namespace pathscope
