#include "plot/PlotAxes.h"

#include "plot/AxisScale.h"
#include "plot/BenchPlot.h"

namespace pathscope {

namespace {

PlotData::Axis axisCalled(const std::string& title, Unit unit = Unit::Plain)
{
    return {.label = QString::fromStdString(title), .unit = unit};
}

PlotData::Axis axisOf(const Metric& metric)
{
    return {.label = titleOf(metric), .unit = metric.unit};
}

PlotData::Axis countingAxis(const std::string& title)
{
    return {.label = QString::fromStdString(title),
            .startsAtZero = true,
            .isWhole = true,
            .isShared = false};
}

std::pair<PlotData::Axis, PlotData::Axis> axesOf(PlotKind kind, const Metric& metric,
                                                 const QStringList& names, const BenchRows& rows)
{
    const PlotData::Axis agents = countingAxis(Text::tr("Agents"));
    const std::string answered =
        areOfAgents(rows) ? Text::tr("Instances solved") : Text::tr("Queries answered");
    const PlotData::Axis median = axisCalled(Text::tr("Median {0}", metric.name), metric.unit);
    const auto ofSeries = [&](const QString& name) {
        return axisCalled(Text::tr("{0}: {1}", name.toStdString(), metric.name), metric.unit);
    };
    switch (kind) {
    case PlotKind::Cactus:
        return {countingAxis(metric.isOfMap ? Text::tr("Maps") : answered), axisOf(metric)};
    case PlotKind::Box:
        return {{}, axisOf(metric)};
    case PlotKind::Bucket:
        return {areOfAgents(rows) ? agents : countingAxis(Text::tr("Bucket")), median};
    case PlotKind::Scatter:
        return {ofSeries(names[0]), names.size() == 2 ? ofSeries(names[1]) : axisOf(metric)};
    case PlotKind::Anytime:
        return {axisOf(timeMetric()), median};
    case PlotKind::Success:
        break;
    }
    return {metric.id == agentsMetric().id ? agents : axisOf(metric),
            {.label = QString::fromStdString(Text::tr("Success rate")), .isShare = true}};
}

void chooseScale(PlotData::Axis& axis, const ValueRange& range, std::optional<bool> isLog,
                 Notes& notes)
{
    axis.isLog = isLog.value_or(!axis.isWhole && !axis.isShare && range.suitsLog());
    if (!axis.isLog || range.least > 0)
        return;
    axis.isLog = range.most > 0;
    const std::string note =
        axis.isLog ? Text::tr("a logarithmic axis has no place for zero or less, so such values "
                              "are drawn at a tick of their own")
                   : Text::tr("an axis with no value above zero cannot be logarithmic");
    if (std::ranges::count(notes, note) == 0)
        notes.push_back(note);
}

} // namespace

void describeAxes(PlotData& plot, const PlotSettings& settings, const Metric& metric,
                  const QStringList& names, const BenchRows& rows)
{
    std::tie(plot.x, plot.y) = axesOf(settings.kind, metric, names, rows);
    if (settings.xTitle)
        plot.x.label = QString::fromStdString(*settings.xTitle);
    if (settings.yTitle)
        plot.y.label = QString::fromStdString(*settings.yTitle);

    ValueRange across;
    ValueRange up;
    for (const PlotData::Curve& curve : plot.curves) {
        (plot.hasDiagonal ? up : across).add(curve.x);
        up.add(curve.y);
    }
    chooseScale(plot.y, up,
                plot.hasDiagonal && !settings.isLogY ? settings.isLogX : settings.isLogY,
                plot.notes);
    if (plot.hasDiagonal)
        plot.x.isLog = plot.y.isLog;
    else if (!plot.hasBoxes())
        chooseScale(plot.x, across, settings.isLogX, plot.notes);
}

} // namespace pathscope
