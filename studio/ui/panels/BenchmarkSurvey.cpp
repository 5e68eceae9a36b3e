#include "ui/panels/BenchmarkSurvey.h"

#include "document/Job.h"

namespace pathscope {

SurveyPointer BenchmarkSurvey::of(BenchResults results)
{
    const auto survey = std::make_shared<BenchmarkSurvey>();
    survey->results = std::move(results);
    const BenchRows& rows = survey->results.rows;
    survey->isOfAgents = areOfAgents(rows);
    survey->metrics = metricsOf(rows);
    survey->columns = offeredColumnsOf(rows);
    std::ranges::transform(usualColumnsOf(rows), std::back_inserter(survey->usualColumns),
                           &SummaryColumn::id);
    const std::vector<BenchGroup> groups = groupsOf(survey->results);
    for (const BenchSeries& series : groups.front().series) {
        survey->series.push_back(series.name);
        const std::string pooled = labelWithout(series.name, pooledParameter);
        if (std::ranges::count(survey->pooledSeries, pooled) == 0)
            survey->pooledSeries.push_back(pooled);
    }
    survey->badRows = std::ranges::count_if(
        rows, [](const BenchRow& row) { return row.verdict >= Verdict::Wrong; });
    return freedInBackground(survey);
}

} // namespace pathscope
