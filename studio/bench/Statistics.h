#pragma once

#include <limits>
#include <span>
#include <vector>

namespace pathscope {

inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Interpolates between the two nearest of the sorted values. These give NaN if there are none.
double percentile(std::span<const double> sorted, double share);
double medianOf(std::vector<double> values);
double meanOf(std::span<const double> values);

struct Estimate
{
    double value = noValue;
    double low = noValue; ///< the ends of its 95% confidence interval, if it has one
    double high = noValue;
};

/// The interval is Student's, and needs two values.
Estimate estimateOfMean(std::span<const double> values);

} // namespace pathscope
