#include "render/Theme.h"

#include "base/Strings.h"

#include <array>
#include <cmath>

namespace pathscope {

namespace {

// clang-format off
constexpr std::array<Theme, 4> allThemes{{
    //         background  text        floor       wall        heavy       water
    //         closed      open        closed back open back
    //         path        solved      refused     start       goal
    {"light",  0xFFF1F3F6, 0xFF1F2733, 0xFFFFFFFF, 0xFF3A4556, 0xFFA88A5E, 0xFF8FBFE0,
               0xFFBBD9F2, 0xFFF5B544, 0xFFD6AAC8, 0xFF944498,
               0xFF1F62B5, 0xFF009670, 0xFFD5402B, 0xFF1F62B5, 0xFFC2367A},
    {"dark",   0xFF14171D, 0xFFE3E7EE, 0xFF1F242D, 0xFF69748A, 0xFF8A6C42, 0xFF2A5574,
               0xFF27496B, 0xFFE8A838, 0xFF5C3C50, 0xFFD888CC,
               0xFF7FBFFF, 0xFF2FD4A0, 0xFFFF6B55, 0xFF5AA9F5, 0xFFF06BAA},
    {"fornax", 0xFF000000, 0xFFFFFFFF, 0xFFFFFFFF, 0xFF000000, 0xFFA88A5E, 0xFF8FBFE0,
               0xFFC0EFFF, 0xFFFFF3A8, 0xFFD8B4D4, 0xFFAC4CC0,
               0xFF00A7D1, 0xFF2FAE3F, 0xFFE5342B, 0xFF2544BB, 0xFFB30F7A},
    {"print",  0xFFFFFFFF, 0xFF000000, 0xFFFFFFFF, 0xFF707070, 0xFF909090, 0xFFB0B0B0,
               0xFFDEDEDE, 0xFF9E9E9E, 0xFFBEBEBE, 0xFF4C4C4C,
               0xFF2A2A2A, 0xFF000000, 0xFF000000, 0xFF000000, 0xFF000000},
}};
// clang-format on

} // namespace

QRgb Theme::mutedText() const
{
    return mixed(text, background, 85);
}

std::span<const Theme> themes()
{
    return allThemes;
}

const Theme* findTheme(std::string_view id)
{
    for (const Theme& theme : allThemes) {
        if (theme.id == lowered(id))
            return &theme;
    }
    return nullptr;
}

QRgb alongRamp(std::span<const QRgb> stops, double share)
{
    const double place = (share > 0 ? std::min(share, 0.9999) : 0) * double(stops.size() - 1);
    const auto index = std::size_t(place);
    return mixed(stops[index], stops[index + 1], unsigned((place - double(index)) * 256));
}

QRgb heatColour(double share, const Theme& theme)
{
    if (theme.isGrey())
        return mixed(greyOf(0x96), greyOf(0xF0), unsigned(256 * std::clamp(share, 0.0, 1.0)));
    static constexpr std::array<QRgb, 6> stops{0x453781, 0x33638D, 0x238A8D,
                                               0x35B779, 0x95D840, 0xFDE725};
    return alongRamp(stops, share);
}

QColor seriesColour(std::size_t index)
{
    static constexpr std::array<QRgb, 7> colours{0x2F7FD1, 0xE69500, 0x00A47A, 0xCC6DA5,
                                                 0xD55E00, 0x56B4E9, 0x8C8C8C};
    return {colours[index % colours.size()]};
}

QRgb colourOfAgent(int agent, const Theme& theme)
{
    // None is red, which is kept for faults.
    static constexpr std::array<QRgb, 14> colours{
        0xFF2F7FD1, 0xFFE69500, 0xFF00A47A, 0xFFCC6DA5, 0xFF7B5CD6, 0xFF56B4E9, 0xFF9A6A3A,
        0xFF8FB339, 0xFF0E7C86, 0xFFB23FB0, 0xFFD4B818, 0xFF4A56B8, 0xFF3E8E3E, 0xFFF09A8A};
    return theme.isGrey() ? greyOf(0x20 + 0x18 * (agent % 3)) : colours[agent % colours.size()];
}

std::span<const QRgb> layerColours(const Theme& theme)
{
    static constexpr std::array<QRgb, 8> onLight{0xFF6080F8, 0xFF787800, 0xFFF07088, 0xFF005840,
                                                 0xFF800028, 0xFF584000, 0xFF78B870, 0xFFA05030};
    static constexpr std::array<QRgb, 8> onDark{0xFF4068F8, 0xFFB0B870, 0xFFE01848, 0xFFA0F8E0,
                                                0xFFC05000, 0xFF009060, 0xFFB8F878, 0xFFF0E830};
    static constexpr std::array<QRgb, 4> greys{0xFF1A1A1A, 0xFF888888, 0xFF484848, 0xFFB0B0B0};
    if (theme.isGrey())
        return greys;
    return theme.hasDarkFloor() ? onDark : onLight;
}

QFont sceneFont(double pixelSize, QFont::Weight weight)
{
    QFont font(QStringList{"Inter", "DejaVu Sans"});
    font.setPixelSize(std::max(1, int(std::lround(pixelSize))));
    font.setWeight(weight);
    // Coloured fringes and hinting suit neither video nor print.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace pathscope
