#include "plot/BenchCurves.h"

#include "bench/Statistics.h"

#include <map>
#include <queue>

namespace pathscope {

namespace {

/// The lower median of values that begin infinite, and only fall.
class FallingMedian
{
public:
    explicit FallingMedian(std::size_t count)
        : m_lowerValues(count, infiniteCost)
        , m_vacancies((count + 1) / 2)
    {}

    void lower(std::size_t index, double value)
    {
        double& own = m_lowerValues[index];
        if (value >= std::min(own, median()))
            return;
        if (own == infiniteCost && m_vacancies > 0)
            --m_vacancies;
        else if (own == infiniteCost)
            m_lowerValues[m_lowerHalf.top().second] = infiniteCost;
        own = value;
        m_lowerHalf.emplace(value, index);
        while (m_lowerHalf.top().first != m_lowerValues[m_lowerHalf.top().second])
            m_lowerHalf.pop();
    }

    double median() const { return m_vacancies > 0 ? infiniteCost : m_lowerHalf.top().first; }

private:
    std::vector<double> m_lowerValues; ///< infinite for those in the upper half
    /// Entries that are out of date stay until they come to the top.
    std::priority_queue<std::pair<double, std::size_t>> m_lowerHalf;
    std::size_t m_vacancies;
};

/// A second step at the same place takes the place of the first.
void addStep(PlotData::Curve& stairs, double x, double y)
{
    if (!stairs.x.isEmpty() && stairs.x.back() == x) {
        stairs.y.back() = y;
        return;
    }
    stairs.x << x;
    stairs.y << y;
}

} // namespace

PlotData::Curve cactusOf(const BenchSeries& series, const Metric& metric)
{
    PlotData::Curve curve;
    for (const double value : sortedValuesOf(metric, series.rows)) {
        curve.y << value;
        curve.x << double(curve.y.size()) / (metric.isOfMap ? 1 : std::max(series.variantCount, 1));
    }
    return curve;
}

PlotData::Curve boxOf(const BenchSeries& series, const Metric& metric, int place)
{
    PlotData::Curve box{.isBox = true};
    const std::vector<double> values = sortedValuesOf(metric, series.rows);
    if (values.empty())
        return box;
    for (const double share : PlotData::boxShares) {
        box.x << place;
        box.y << percentile(values, share);
    }
    return box;
}

PlotData::Curve bucketMediansOf(const BenchSeries& series, const Metric& metric)
{
    std::map<int, std::vector<const BenchRow*>> buckets;
    for (const BenchRow* row : series.rows)
        buckets[row->bucket].push_back(row);
    PlotData::Curve curve;
    for (const auto& [bucket, rows] : buckets) {
        if (const std::vector<double> values = sortedValuesOf(metric, rows); !values.empty()) {
            curve.x << bucket;
            curve.y << percentile(values, 0.5);
        }
    }
    return curve;
}

PlotData::Curve scatterOf(const BenchSeries& across, const BenchSeries& up, const Metric& metric)
{
    PlotData::Curve points{.isScatter = true};
    for (const auto& [first, second] : pairedRows(across, up)) {
        if (const auto x = metric.valueOf(*first), y = metric.valueOf(*second); x && y) {
            points.x << *x;
            points.y << *y;
            points.rows.push_back(second);
        }
    }
    return points;
}

PlotData::Curve successOf(const BenchSeries& series, const Metric& metric)
{
    PlotData::Curve curve{.isStairs = true};
    double answered = 0;
    for (const double value : sortedValuesOf(metric, series.rows))
        addStep(curve, value, ++answered / double(series.rows.size()));
    return curve;
}

PlotData::Curve successByAgentsOf(const BenchSeries& series)
{
    std::map<int, std::vector<double>> answers;
    for (const BenchRow* row : series.rows) {
        if (row->agents > 0)
            answers[row->agents].push_back(row->isAcceptable() ? 1 : 0);
    }
    PlotData::Curve curve;
    for (const auto& [agents, own] : answers) {
        curve.x << agents;
        curve.y << meanOf(own);
    }
    return curve;
}

PlotData::Curve anytimeOf(const BenchSeries& series, bool isRatio)
{
    std::vector<std::tuple<double, std::size_t, double>> solutions;
    std::size_t queries = 0;
    for (const BenchRow* row : series.rows) {
        if (row->expectedCost == infiniteCost)
            continue;
        const auto add = [&](double seconds, double cost) {
            solutions.emplace_back(seconds, queries,
                                   isRatio ? row->ratioOf(cost).value_or(infiniteCost) : cost);
        };
        if (row->isAcceptable()) {
            for (const TimedCost& solution : row->solutions)
                add(solution.seconds, solution.cost);
            add(row->searchSeconds.value(), row->cost);
        }
        ++queries;
    }
    std::ranges::sort(solutions);

    PlotData::Curve curve{.isStairs = true};
    FallingMedian costs(queries);
    for (const auto& [seconds, query, cost] : solutions) {
        const double before = costs.median();
        costs.lower(query, cost);
        if (costs.median() < before)
            addStep(curve, seconds, costs.median());
    }
    if (!curve.x.isEmpty())
        addStep(curve, std::get<0>(solutions.back()), costs.median());
    return curve;
}

} // namespace pathscope
