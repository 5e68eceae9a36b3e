#include "plot/BenchPlot.h"

#include "base/Strings.h"
#include "plot/AxisScale.h"
#include "plot/BenchCurves.h"
#include "plot/PlotAxes.h"

#include <QRegularExpression>

#include <numeric>

namespace pathscope {

namespace {

/// Whether any row has more of a curve than its final answer.
bool hasAnytimeCurves(const BenchRows& rows)
{
    return std::ranges::any_of(rows, [](const BenchRow& row) { return !row.solutions.empty(); });
}

Result<Metric> metricToPlot(const BenchRows& rows, const PlotSettings& settings)
{
    const bool isAnytime = settings.kind == PlotKind::Anytime;
    if (isAnytime && !hasAnytimeCurves(rows))
        return fail(Text::tr("no algorithm reported a solution on its way, so there is no anytime "
                             "curve to plot"));
    const bool isByAgents = settings.kind == PlotKind::Success && settings.isAgainstBuckets(rows);
    const std::string usual =
        isAnytime ? "cost_ratio" : (isByAgents ? agentsMetric() : timeMetric()).id;
    auto metric = findMetric(rows, settings.metric.empty() ? usual : settings.metric);
    if (metric && !suits(settings.kind, *metric))
        return fail(isAnytime ? Text::tr("an anytime plot shows cost_ratio or cost")
                              : Text::tr("{0} has one value for each map, and this plot needs one "
                                         "for each query",
                                         metric->id));
    return metric;
}

/// Their places among all series, which decide their looks in any plot of the same results.
Result<std::vector<int>> chosenSeriesOf(const BenchGroup& group, const PlotSettings& settings)
{
    std::vector<std::string> names;
    std::ranges::transform(group.series, std::back_inserter(names), &BenchSeries::name);
    std::vector<int> places(settings.algorithms.empty() ? names.size() : 0);
    std::iota(places.begin(), places.end(), 0);
    for (const std::string& wanted : settings.algorithms) {
        const auto found = std::ranges::find(names, wanted);
        if (found == names.end())
            return fail(Text::tr("the results have no algorithm {0}; they have {1}",
                                 excerpt(wanted), shellCommand(names)));
        if (std::ranges::count(places, found - names.begin()) > 0)
            return fail(Text::tr("{0} is chosen twice", excerpt(wanted)));
        places.push_back(int(found - names.begin()));
    }
    if (settings.labels.size() > places.size())
        return fail(Text::tr("there are more labels than algorithms"));
    if (settings.kind == PlotKind::Scatter && places.size() < 2)
        return fail(Text::tr("a scatter plot needs two algorithms"));
    return places;
}

QString titleOfGroup(const BenchGroup& group, Grouping grouping)
{
    static const QRegularExpression suffix(R"((?<=.)(\.map)?(\.scen)?$)");
    if (grouping == Grouping::Agents || grouping == Grouping::MapAndAgents)
        return QString::fromStdString(Text::tr("{0} agents", group.name));
    return grouping == Grouping::Bucket ? QString::fromStdString(Text::tr("Bucket {0}", group.name))
                                        : QString::fromStdString(group.name).remove(suffix);
}

/// A step holds until the plot ends. Success starts from none, where the plot begins.
void extendStairs(PlotData& plot, PlotKind kind)
{
    ValueRange range;
    for (const PlotData::Curve& curve : plot.curves)
        range.add(curve.x);
    for (PlotData::Curve& curve : plot.curves) {
        if (kind == PlotKind::Success && range.least <= range.most) {
            curve.x.prepend(range.least);
            curve.y.prepend(0);
        }
        if (!curve.x.isEmpty() && curve.x.back() < range.most) {
            curve.x << range.most;
            curve.y << double(curve.y.back());
        }
    }
}

struct PlotMaker
{
    const PlotSettings& settings;
    Grouping grouping;
    Metric metric;
    std::vector<BenchGroup> groups;
    std::vector<int> chosen;

    QStringList names() const
    {
        QStringList all;
        for (std::size_t index = 0; index < chosen.size(); ++index)
            all << QString::fromStdString(index < settings.labels.size()
                                              ? settings.labels[index]
                                              : groups.front().series[chosen[index]].name);
        return all;
    }

    bool lacksValue(const BenchRow* row) const
    {
        return settings.kind != PlotKind::Anytime && row->isAcceptable() && !metric.valueOf(*row);
    }

    PlotData::Curve curveOf(const BenchGroup& group, int place) const
    {
        const BenchSeries& series = group.series[chosen[place]];
        switch (settings.kind) {
        case PlotKind::Cactus:
            return cactusOf(series, metric);
        case PlotKind::Box:
            return boxOf(series, metric, place);
        case PlotKind::Bucket:
            return bucketMediansOf(series, metric);
        case PlotKind::Scatter:
            return scatterOf(group.series[chosen.front()], series, metric);
        case PlotKind::Anytime:
            return anytimeOf(series, metric.id == "cost_ratio");
        case PlotKind::Success:
            break;
        }
        return metric.id == agentsMetric().id ? successByAgentsOf(series)
                                              : successOf(series, metric);
    }

    /// To have answered nothing is a success rate too, unlike having no values for one's answers.
    bool failedAll(const BenchSeries& series) const
    {
        return settings.kind == PlotKind::Success && !series.rows.empty()
               && std::ranges::none_of(series.rows, &BenchRow::isAcceptable);
    }

    void addCurves(PlotData& plot) const
    {
        const QStringList labels = names();
        // Clouds of points hide each other, so they get a panel each where groups need none.
        const bool splits = plot.hasDiagonal && groups.size() == 1 && chosen.size() > 2;
        plot.namesItsCurves = !plot.hasDiagonal || (!splits && chosen.size() > 2);
        plot.panels = splits ? labels.mid(1) : QStringList();
        for (std::size_t group = 0; group < groups.size() && !splits; ++group)
            plot.panels << titleOfGroup(groups[group], grouping);
        for (int place = plot.hasDiagonal ? 1 : 0; place < int(chosen.size()); ++place) {
            for (int group = 0; group < int(groups.size()); ++group) {
                PlotData::Curve curve = curveOf(groups[group], place);
                curve.name = labels[place];
                curve.series = chosen[place];
                curve.panel = splits ? place - 1 : group;
                if (!curve.x.isEmpty() || failedAll(groups[group].series[chosen[place]]))
                    plot.curves.push_back(std::move(curve));
            }
        }
    }

    void noteOmissions(PlotData& plot) const
    {
        const QStringList labels = names();
        for (int place = 0; place < int(chosen.size()); ++place) {
            std::ptrdiff_t all = 0;
            std::ptrdiff_t unanswered = 0;
            std::ptrdiff_t lacking = 0;
            bool missesCurve = false;
            for (int group = 0; group < int(groups.size()); ++group) {
                const auto& rows = groups[group].series[chosen[place]].rows;
                all += std::ssize(rows);
                unanswered +=
                    std::ssize(rows) - std::ranges::count_if(rows, &BenchRow::isAcceptable);
                lacking += std::ranges::count_if(rows, [&](auto* row) { return lacksValue(row); });
                missesCurve |= settings.kind == PlotKind::Anytime && !rows.empty()
                               && std::ranges::none_of(plot.curves, [&](const auto& curve) {
                                      return curve.panel == group && curve.series == chosen[place];
                                  });
            }
            const std::string name = labels[place].toStdString();
            if (unanswered > 0 && !metric.isOfMap)
                plot.notes.push_back(
                    Text::tr("{0}: {1} of {2} rows are wrong or failed, and count as no answer",
                             name, unanswered, all));
            if (lacking > 0)
                plot.notes.push_back(Text::tr("{0}: {1} of {2} rows have no value for {3}", name,
                                              lacking, all, metric.id));
            if (missesCurve)
                plot.notes.push_back(Text::tr(
                    "{0} has no curve where it solved fewer than half of the queries", name));
        }
    }
};

} // namespace

QString titleOf(const Metric& metric)
{
    const QString name = QString::fromStdString(metric.name);
    const bool isOurs = std::ranges::count(allMetricsOf({}), metric.id, &Metric::id) > 0;
    return isOurs ? name.left(1).toUpper() + name.mid(1) : name;
}

bool suits(PlotKind kind, const Metric& metric)
{
    if (kind == PlotKind::Anytime)
        return metric.id == "cost_ratio" || metric.id == "cost";
    return !metric.isOfMap || (kind != PlotKind::Bucket && kind != PlotKind::Success);
}

Result<PlotData> plotOf(const BenchResults& results, const PlotSettings& settings)
{
    PATHSCOPE_TRY(settings.validate());
    if (results.rows.empty())
        return fail(Text::tr("there are no rows to plot"));
    const auto metric = metricToPlot(results.rows, settings);
    PATHSCOPE_TRY(metric);
    const Arrangement arrangement = settings.arrangementFor(results.rows);
    std::vector<BenchGroup> groups = groupsOf(results, arrangement);
    const auto chosen = chosenSeriesOf(groups.front(), settings);
    PATHSCOPE_TRY(chosen);

    const PlotMaker maker{settings, arrangement.grouping, *metric, std::move(groups), *chosen};
    PlotData plot{.hasDiagonal = settings.kind == PlotKind::Scatter};
    maker.addCurves(plot);
    if (std::ranges::all_of(plot.curves, [](const auto& curve) { return curve.x.isEmpty(); }))
        return fail(
            Text::tr("there is nothing to plot: too few answers have a value for {0}", metric->id));
    if (plot.curves.front().isStairs)
        extendStairs(plot, settings.kind);
    maker.noteOmissions(plot);
    describeAxes(plot, settings, *metric, maker.names(), results.rows);
    return plot;
}

} // namespace pathscope
