#include "plot/Thinning.h"

#include <cmath>

namespace pathscope {

PlotData::Curve thinned(const PlotData::Curve& curve, const PanelScales& scales, QSizeF cells)
{
    if (curve.isBox)
        return curve;
    const AxisScale& up = curve.usesRightAxis ? scales.right : scales.y;
    const double columns = std::ceil(std::max(cells.width(), 1.0));
    const double rows = std::ceil(std::max(cells.height(), 1.0));
    std::vector<bool> isTaken(curve.isScatter ? std::size_t(columns * rows) : 0);
    PlotData::Curve kept = curve;
    kept.x = kept.y = {};
    kept.rows = std::vector<const BenchRow*>();
    std::pair<double, double> before{NAN, NAN};
    for (qsizetype index = 0; index < curve.x.size(); ++index) {
        const std::pair cell{std::floor(scales.x.shareOf(curve.x[index]) * columns),
                             std::floor(up.shareOf(curve.y[index]) * rows)};
        if (curve.isScatter) {
            const auto [column, row] = cell;
            if (!(column >= 0 && column < columns && row >= 0 && row < rows)
                || isTaken[std::size_t(row * columns + column)])
                continue;
            isTaken[std::size_t(row * columns + column)] = true;
        } else if (std::exchange(before, cell) == cell && index + 1 < curve.x.size()) {
            continue;
        }
        kept.x << curve.x[index];
        kept.y << curve.y[index];
        if (!curve.rows.empty())
            kept.rows.push_back(curve.rows[index]);
    }
    return kept;
}

PlotData thinned(PlotData data)
{
    const std::vector<PanelScales> scales = scalesOf(data);
    for (PlotData::Curve& curve : data.curves) {
        const double cells = !curve.isScatter ? 4000 : (data.panels.size() > 1 ? 400 : 800);
        curve = thinned(curve, scales[curve.panel], {cells, cells});
    }
    return data;
}

} // namespace pathscope
