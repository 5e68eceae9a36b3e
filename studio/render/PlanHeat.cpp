#include "render/PlanHeat.h"

#include "render/Ground.h"

namespace pathscope {

const PlanStudy::Tally* tallyOf(const PlanStudy& study, HeatMap heatMap)
{
    if (!isOfPlans(heatMap))
        return nullptr;
    return heatMap == HeatMap::Traffic ? &study.traffic : &study.waiting;
}

const PlanStudy::Tally* tallyOf(const Scene& scene)
{
    const PlanStudy::Tally* const tally = scene.crowd && scene.crowd->study
                                              ? tallyOf(*scene.crowd->study, scene.style.heatMap)
                                              : nullptr;
    const Map& map = scene.problem.map;
    return tally && tally->counts.width() == map.width() && tally->counts.height() == map.height()
               ? tally
               : nullptr;
}

QRgb planHeatColour(double share, const Theme& theme)
{
    using Stops = std::array<QRgb, 4>;
    constexpr Stops onLight{0xFFFFF3C9, 0xFFFDC069, 0xFFEE6B3B, 0xFF9E1B32};
    constexpr Stops onDark{0xFF3D2F33, 0xFF8E3B33, 0xFFE07F2E, 0xFFFFE9A0};
    constexpr Stops greys{0xFFF0F0F0, 0xFFD2D2D2, 0xFFB2B2B2, 0xFF909090};
    return alongRamp(theme.isGrey() ? greys : (theme.hasDarkFloor() ? onDark : onLight), share);
}

void paintPlanHeat(QImage& image, QRect rect, const Scene& scene, const Sampling& sampling)
{
    const PlanStudy::Tally* const tally = tallyOf(scene);
    if (!tally)
        return;
    const Series::Range range = scene.heatRange;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        QRgb* const pixels = pixelsOf(image, y);
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const CellSpan columns = sampling.columns[x];
            std::uint32_t most = 0;
            Area{columns.first, sampling.rows[y].first, columns.end, sampling.rows[y].end}.forEach(
                [&](Point cell) { most = std::max(most, tally->counts.at(cell)); });
            if (most > 0)
                pixels[x] = planHeatColour((float(most) - range.least) / (range.most - range.least),
                                           *scene.style.theme);
        }
    }
}

} // namespace pathscope
