// Which plot to make of a benchmark's results. The module `plot` makes it.
#pragma once

#include "bench/BenchGroups.h"

namespace pathscope {

enum class PlotKind { Cactus, Box, Bucket, Scatter, Anytime, Success };
inline constexpr std::array<std::string_view, 6> plotKindIds{"cactus",  "box",     "bucket",
                                                             "scatter", "anytime", "success"};

Result<PlotKind> plotKindOfId(std::string_view id);

/// Fails unless a plot can be saved with its extension.
Result<> checkPlotName(const std::string& path);

/// How a plot is printed.
struct PlotPage
{
    double widthMillimetres = 84;
    std::optional<double> heightMillimetres; ///< by default, what the panels need
    double textPoints = 7;
    int columns = 0; ///< of panels; 0 for as many as suit the width
    bool isGrey = false;

    bool operator==(const PlotPage&) const = default;
};

struct PlotSettings
{
    PlotKind kind = PlotKind::Cactus;
    /// By default the time, but for Anytime the cost ratio, and for the Success of agents their
    /// number.
    std::string metric;
    std::optional<Grouping> grouping;    ///< by default none, but the map against buckets or agents
    std::string pooled;                  ///< as in Arrangement
    std::vector<std::string> algorithms; ///< the series to show, in order; by default all
    std::vector<std::string> labels;     ///< other names for the first of them
    std::optional<bool> isLogX;          ///< by default, as suits the values
    std::optional<bool> isLogY;
    std::optional<std::string> xTitle;
    std::optional<std::string> yTitle;
    PlotPage page;

    /// Whether buckets or numbers of agents run across its plot of these rows.
    bool isAgainstBuckets(const BenchRows& rows) const;
    Arrangement arrangementFor(const BenchRows& rows) const;
    /// Finds what it can without the results.
    Result<> validate() const;

    bool operator==(const PlotSettings&) const = default;
};

} // namespace pathscope
