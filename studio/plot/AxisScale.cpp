#include "plot/AxisScale.h"

#include <cmath>

namespace pathscope {

namespace {

constexpr double roomAround = 0.04;

AxisScale logScaleOver(const ValueRange& range)
{
    AxisScale scale{range.leastPositive, range.most, true};
    if (range.least <= 0) {
        scale.least /= std::max(2.0, std::pow(scale.most / scale.least, 0.15));
        scale.floor = scale.least;
        scale.hasNegatives = range.least < 0;
    }
    if (scale.most < scale.least * (1 + 1e-6))
        return {scale.least / 2, scale.most * 2, true};
    return scale;
}

AxisScale linearScaleOver(const ValueRange& range, bool startsAtZero)
{
    if (range.least > range.most)
        return {};
    const double least = startsAtZero ? std::min(range.least, 0.0) : range.least;
    // Below this, the values differ only by rounding.
    if (range.most - least > std::abs(least) * 1e-5)
        return {least, range.most};
    return least == 0 ? AxisScale()
                      : AxisScale{least - std::abs(least) / 10, least + std::abs(least) / 10};
}

AxisScale scaleOver(const ValueRange& range, const PlotData::Axis& axis)
{
    const AxisScale tight = axis.isShare ? AxisScale()
                            : axis.isLog && range.most > 0
                                ? logScaleOver(range)
                                : linearScaleOver(range, axis.startsAtZero);
    return tight.zoomed(0.5, 1 + 2 * roomAround);
}

} // namespace

double AxisScale::shareOf(double value) const
{
    return isLog ? std::log(placeOf(value) / least) / std::log(most / least)
                 : (value - least) / (most - least);
}

double AxisScale::valueAt(double share) const
{
    return isLog ? least * std::pow(most / least, share) : least + (most - least) * share;
}

AxisScale AxisScale::zoomed(double share, double factor) const
{
    AxisScale result = *this;
    result.least = valueAt(share - share * factor);
    result.most = valueAt(share + (1 - share) * factor);
    return result;
}

void ValueRange::add(const QList<double>& values)
{
    for (const double value : values) {
        if (!std::isfinite(value))
            continue;
        least = std::min(least, value);
        most = std::max(most, value);
        if (value > 0)
            leastPositive = std::min(leastPositive, value);
    }
}

std::vector<PanelScales> scalesOf(const PlotData& data)
{
    const auto count = std::size_t(data.panels.size());
    std::vector<ValueRange> across(count);
    ValueRange up;
    ValueRange right;
    for (const PlotData::Curve& curve : data.curves) {
        (data.hasDiagonal ? up : across[data.x.isShared ? 0 : curve.panel]).add(curve.x);
        (curve.usesRightAxis ? right : up).add(curve.y);
    }
    std::vector<PanelScales> scales;
    for (std::size_t panel = 0; panel < count; ++panel) {
        const ValueRange& range = data.hasDiagonal ? up : across[data.x.isShared ? 0 : panel];
        scales.push_back({data.hasBoxes() ? AxisScale{range.least - 0.6, range.most + 0.6}
                                          : scaleOver(range, data.x),
                          scaleOver(up, data.y), scaleOver(right, data.right)});
    }
    return scales;
}

} // namespace pathscope
