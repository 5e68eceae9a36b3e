#include "exporter/PlotAxis.h"

#include <cmath>

namespace pathscope {

namespace {

/// The least of 1, 2 and 5 times a power of ten that is no less.
double roundStepFrom(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= rough)
            return factor * power;
    }
    return 10 * power;
}

PlotAxis axisWithTicks(double least, double most, double step)
{
    PlotAxis axis{least, most};
    for (auto count = std::llround(std::ceil(least / step - 1e-6));
         double(count) <= most / step + 1e-6; ++count)
        axis.ticks.push_back(double(count) * step);
    return axis;
}

} // namespace

PlotAxis PlotAxis::around(double least, double most, int steps)
{
    // Values that differ by no more than their rounding make a level line.
    if (most - least <= 1e-4 * std::abs(most)) {
        const double room = most == 0 ? 1 : 0.01 * std::abs(most);
        least -= room;
        most += room;
    }
    const double step = roundStepFrom((most - least) / steps);
    return axisWithTicks(std::floor(least / step) * step, std::ceil(most / step) * step, step);
}

PlotAxis PlotAxis::within(double least, double most, int steps)
{
    return axisWithTicks(least, most, roundStepFrom((most - least) / steps));
}

PlotAxis PlotAxis::logarithmic(double least, double most)
{
    const int first = int(std::floor(std::log10(least)));
    const int last = int(std::ceil(std::log10(most)));
    PlotAxis axis{std::pow(10, first), std::pow(10, last), true};
    for (int power = first; power <= last; ++power)
        axis.ticks.push_back(std::pow(10, power));
    return axis;
}

double PlotAxis::shareOf(double value) const
{
    return isLogarithmic ? std::log(value / least) / std::log(most / least)
                         : (value - least) / (most - least);
}

} // namespace pathscope
