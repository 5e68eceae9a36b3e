#pragma once

#include "plot/PlotData.h"

namespace pathscope {

/// The values that an axis spans.
struct AxisScale
{
    double least = 0;
    double most = 1;
    bool isLog = false;
    /// A logarithmic axis has no place for zero and below, so they get one beneath all the rest.
    std::optional<double> floor;
    bool hasNegatives = false;

    double placeOf(double value) const { return floor && value <= 0 ? *floor : value; }
    /// From 0 at `least` to 1 at `most`.
    double shareOf(double value) const;
    double valueAt(double share) const;
    /// Narrower for a factor below 1, with the value at `share` staying where it is.
    AxisScale zoomed(double share, double factor) const;
};

/// Each holds all of its values, with some room around them.
struct PanelScales
{
    AxisScale x;
    AxisScale y;
    AxisScale right;
};

std::vector<PanelScales> scalesOf(const PlotData& data);

/// What the values along an axis reach.
struct ValueRange
{
    double least = std::numeric_limits<double>::infinity();
    double most = -least;
    double leastPositive = least;

    void add(const QList<double>& values);
    /// Whether they differ so much that a linear axis would crush the small ones.
    bool suitsLog() const { return least >= 0 && most > 20 * leastPositive; }
};

} // namespace pathscope
