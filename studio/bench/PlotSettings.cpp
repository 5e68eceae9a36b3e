#include "bench/PlotSettings.h"

#include "bench/Choices.h"
#include "bench/Metrics.h"
#include "formats/FileNames.h"
#include "formats/Sheet.h"

namespace pathscope {

Result<PlotKind> plotKindOfId(std::string_view id)
{
    return choiceOfId<PlotKind>(plotKindIds, id);
}

Result<> checkPlotName(const std::string& path)
{
#ifdef PATHSCOPE_WITHOUT_CHARTS
    if (!hasSuffix(path, ".csv"))
        return fail(Text::tr("this build has no QCustomPlot to draw plots; write the numbers to a "
                             ".csv file, or plot the results with a full build"),
                    path);
#endif
    const std::string suffixes = ".pdf .svg .png .csv";
    const auto isOwn = [&](std::string_view suffix) { return hasSuffix(path, suffix); };
    return std::ranges::any_of(split(suffixes), isOwn) ? Result<>() : wrongSuffix(path, suffixes);
}

bool PlotSettings::isAgainstBuckets(const BenchRows& rows) const
{
    if (kind != PlotKind::Success)
        return kind == PlotKind::Bucket;
    return metric.empty() ? areOfAgents(rows) && !isByBucket(grouping.value_or(Grouping::None))
                          : Sheet::columnOf(metric) == agentsMetric().id;
}

Arrangement PlotSettings::arrangementFor(const BenchRows& rows) const
{
    return {grouping.value_or(isAgainstBuckets(rows) ? Grouping::Map : Grouping::None), pooled};
}

Result<> PlotSettings::validate() const
{
    for (const double side : {page.widthMillimetres, page.heightMillimetres.value_or(100)}) {
        if (!(side >= 20 && side <= 1000))
            return fail(Text::tr("a plot's width and height are from 20 to 1000 mm"));
    }
    if (!(page.textPoints >= 4 && page.textPoints <= 48))
        return fail(Text::tr("a plot's text is from 4 to 48 points high"));
    if (kind == PlotKind::Bucket && grouping == Grouping::Bucket)
        return fail(Text::tr("a plot by bucket cannot be grouped by bucket too"));
    if (isAgainstBuckets({}) && isByBucket(grouping.value_or(Grouping::None)))
        return fail(Text::tr("a plot against the number of agents cannot be grouped by it too"));
    if ((kind == PlotKind::Box && isLogX == true) || (kind == PlotKind::Success && isLogY == true))
        return fail(Text::tr("only the metric's axis of this plot can be logarithmic"));
    if (kind == PlotKind::Scatter && isLogX && isLogY && isLogX != isLogY)
        return fail(Text::tr("both axes of a scatter plot have one scale"));
    return {};
}

} // namespace pathscope
