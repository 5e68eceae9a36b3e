#include "plot/SeriesLook.h"

#include "render/Theme.h"

namespace pathscope {

SeriesLook SeriesLook::of(int series, bool isGrey)
{
    using enum Marker;
    static constexpr std::array<std::pair<Marker, bool>, 12> markers{{{Circle, false},
                                                                      {Square, true},
                                                                      {Triangle, false},
                                                                      {Diamond, true},
                                                                      {Wedge, false},
                                                                      {Cross, true},
                                                                      {Circle, true},
                                                                      {Square, false},
                                                                      {Triangle, true},
                                                                      {Diamond, false},
                                                                      {Wedge, true},
                                                                      {Plus, true}}};
    static constexpr std::array<QRgb, 6> laterColours{0x7B52C9, 0x96602D, 0x7F9A00,
                                                      0xD1264F, 0x14808C, 0x787878};
    static constexpr std::array<QRgb, 3> greys{0x000000, 0x5A5A5A, 0x8C8C8C};
    // Five, so that a pattern meets the same marker or the same grey again as late as can be.
    static const std::array<QList<double>, 5> patterns{
        {{}, {4, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}, {9, 2.5}}};

    const auto index = std::size_t(series);
    const std::size_t hue = index % markers.size();
    const auto [shape, isOpen] = markers[(index + index / markers.size()) % markers.size()];
    return {isGrey    ? QColor(greys[index % greys.size()])
            : hue < 6 ? seriesColour(hue)
                      : QColor(laterColours[hue - 6]),
            patterns[index % patterns.size()], shape, isOpen};
}

} // namespace pathscope
