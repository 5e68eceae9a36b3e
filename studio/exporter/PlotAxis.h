#pragma once

#include <vector>

namespace pathscope {

/// A range of values, with round numbers to mark along it.
struct PlotAxis
{
    /// Widened to its outermost ticks, of which there are about `steps` more than one.
    static PlotAxis around(double least, double most, int steps);
    /// Its ends stay as they are given.
    static PlotAxis within(double least, double most, int steps);
    /// Whole powers of ten. `least` must be above 0.
    static PlotAxis logarithmic(double least, double most);

    /// From 0 to 1.
    double shareOf(double value) const;

    double least = 0;
    double most = 1;
    bool isLogarithmic = false;
    std::vector<double> ticks;
};

} // namespace pathscope
