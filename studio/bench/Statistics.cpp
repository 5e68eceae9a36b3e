#include "bench/Statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace pathscope {

double percentile(std::span<const double> sorted, double share)
{
    if (sorted.empty())
        return noValue;
    const double place = share * double(sorted.size() - 1);
    return std::lerp(sorted[std::size_t(place)], sorted[std::size_t(std::ceil(place))],
                     place - std::floor(place));
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return percentile(values, 0.5);
}

double meanOf(std::span<const double> values)
{
    return values.empty() ? noValue
                          : std::reduce(values.begin(), values.end()) / double(values.size());
}

Estimate estimateOfMean(std::span<const double> values)
{
    const double mean = meanOf(values);
    if (values.size() < 2)
        return {mean};
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const auto count = double(values.size());
    const double reach = quantile(boost::math::students_t(count - 1), 0.975)
                         * std::sqrt(squares / (count - 1) / count);
    return {mean, mean - reach, mean + reach};
}

} // namespace pathscope
