#include "bench/ReportCheck.h"

#include "base/Strings.h"
#include "bench/BenchTurn.h"
#include "bench/SummaryColumns.h"
#include "bench/TrueCosts.h"
#include "solvers/Catalogue.h"

namespace pathscope {

namespace {

constexpr double trialSeconds = 2;

std::vector<std::string> metricsWantedBy(const Report& report)
{
    std::vector<std::string> ids;
    ids.reserve(report.columns.size() + report.plots.size());
    for (const std::string& column : report.columns)
        ids.emplace_back(metricIdIn(column));
    for (const Report::Plot& plot : report.plots)
        ids.push_back(plot.settings.metric);
    std::erase(ids, "");
    return ids;
}

/// A bundled plugin reports all of them with every answer.
bool showsAllItsMeasures(const Contender& contender)
{
    return !contender.algorithm.isProgram()
           && !splitSpecification(specificationOf(contender.algorithm)).isPath();
}

std::optional<BenchQuery> firstQueryWithAPath(const BenchPlan& plan)
{
    TrueCosts costs(plan);
    for (BenchQuery query : plan.queries) {
        query.expectedCost = costs.expectedOf(query);
        if (query.expectedCost > 0 && query.expectedCost != infiniteCost)
            return query;
    }
    return std::nullopt;
}

} // namespace

Result<Notes> checkReportColumns(const Batch& batch, const BenchRows& resumed, const Task& task)
{
    std::vector<std::string> unknown = metricsWantedBy(batch.report);
    BenchRows rows = resumed;
    const auto areAllKnown = [&] {
        std::erase_if(unknown, [&](const std::string& id) { return metricWithId(rows, id); });
        return unknown.empty();
    };
    const auto query = areAllKnown() ? std::nullopt : firstQueryWithAPath(batch.plan);
    if (!query)
        return Notes();

    Limits limits = batch.options.limits;
    limits.seconds = std::min(limits.seconds, trialSeconds);
    bool isCertain = std::ranges::all_of(batch.contenders, showsAllItsMeasures);
    for (const auto& [algorithm, label] : batch.contenders) {
        if (areAllKnown())
            break;
        const Outcome outcome = BenchTurn(batch.plan, algorithm, limits, task).time(*query);
        PATHSCOPE_TRY(task.proceed());
        rows.add(BenchRow::of(*query, label, outcome));
        isCertain = isCertain && outcome.status == Status::Solved && !outcome.wasStopped;
    }
    // Only some maps may be walks, whose measures are ours.
    isCertain = isCertain && std::ranges::all_of(batch.plan.maps, [&](const Problem& map) {
                    return map.isWalk() == batch.plan.maps[query->map].isWalk();
                });
    if (areAllKnown())
        return Notes();

    std::vector<std::string> ids;
    std::ranges::transform(allMetricsOf(rows), std::back_inserter(ids), &Metric::id);
    if (isCertain)
        return fail(Text::tr("these algorithms have no measure {0}; the columns are {1}",
                             excerpt(unknown.front()), joined(ids)));
    return Notes{
        Text::tr("no algorithm reported {0} in a trial, so unless one does later, its table or "
                 "plot will fail; the columns so far are {1}",
                 excerpt(unknown.front()), joined(ids))};
}

} // namespace pathscope
