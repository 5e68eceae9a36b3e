#include "ui/panels/BenchmarkPlots.h"

#include "render/Theme.h"
#include "ui/Words.h"

namespace pathscope {

namespace {

/// Never 0, which has no place on a logarithmic axis.
double millisecondsOf(const BenchRow& row)
{
    return std::max(row.searchSeconds.value_or(0) * 1000, 1e-5);
}

/// A curve for each algorithm, from its sorted times in each group of rows.
template <typename GroupOf, typename AddPoints>
void addCurves(PlotData& data, const BenchResults& results, GroupOf groupOf, AddPoints addPoints)
{
    for (const auto all = groupsOf(results); const auto& [label, rows] : all[0].series) {
        std::map<int, std::vector<double>> groups;
        for (const BenchRow* row : rows) {
            if (row->isAcceptable())
                groups[groupOf(*row)].push_back(millisecondsOf(*row));
        }
        PlotData::Curve curve{toQt(label), seriesColour(data.curves.size())};
        for (auto& [group, times] : groups) {
            std::ranges::sort(times);
            addPoints(curve, group, times);
        }
        if (!groups.empty())
            data.curves.push_back(curve);
    }
}

} // namespace

PlotData bucketPlotOf(const BenchResults& results)
{
    PlotData data{.xLabel = Ui::tr("Bucket"), .yLabel = Ui::tr("Median time (ms)"), .isLogY = true};
    addCurves(
        data, results, [](const BenchRow& row) { return row.bucket; },
        [](PlotData::Curve& curve, int bucket, const std::vector<double>& times) {
            curve.x << bucket;
            curve.y << percentile(times, 0.5);
        });
    return data;
}

PlotData cactusPlotOf(const BenchResults& results)
{
    PlotData data{
        .xLabel = Ui::tr("Queries answered"), .yLabel = Ui::tr("Time (ms)"), .isLogY = true};
    addCurves(
        data, results, [](const BenchRow&) { return 0; },
        [](PlotData::Curve& curve, int, const std::vector<double>& times) {
            for (const double time : times) {
                curve.y << time;
                curve.x << double(curve.y.size());
            }
        });
    return data;
}

ScatterPlot scatterPlotOf(const BenchResults& results, const std::string& first,
                          const std::string& second)
{
    ScatterPlot plot{{.xLabel = toQt(first) + " (ms)",
                      .yLabel = toQt(second) + " (ms)",
                      .isLogX = true,
                      .isLogY = true}};
    PlotData::Curve points{.name = Ui::tr("A query"), .colour = seriesColour(0), .isScatter = true};
    const auto series = groupsOf(results)[0].series;
    const auto named = [&](const std::string& name) {
        const auto found = std::ranges::find(series, name, &BenchSeries::name);
        return found == series.end() ? BenchSeries() : *found;
    };
    for (const auto& [across, up] : pairedRows(named(first), named(second))) {
        points.x << millisecondsOf(*across);
        points.y << millisecondsOf(*up);
        plot.rows.push_back(*up);
    }
    if (plot.rows.empty())
        return plot;
    const auto [least, most] = std::ranges::minmax(points.x);
    plot.data.curves = {points, {Ui::tr("Equal time"), Qt::gray, {least, most}, {least, most}}};
    return plot;
}

} // namespace pathscope
