#include "bench/BenchRow.h"

#include "base/Strings.h"
#include "bench/BenchColumns.h"
#include "bench/Statistics.h"
#include "trace/WalkState.h"

#include <QHashFunctions>

namespace pathscope {

namespace {

constexpr std::array<std::string_view, 5> verdictIds{"optimal", "suboptimal", "legal", "wrong",
                                                     "failed"};

/// Scenarios round to two decimals or to six digits.
double roundingOf(double cost)
{
    return std::max(0.0051, cost * 5.1e-6);
}

double toleranceOf(const BenchQuery& query)
{
    // Searches hold a cell's cost in a float.
    return query.isCostRounded ? roundingOf(query.expectedCost) : query.expectedCost * 1e-6;
}

bool agrees(double cost, const BenchQuery& query)
{
    const double expected = query.expectedCost;
    return expected == infiniteCost ? cost == expected
                                    : std::abs(cost - expected) <= toleranceOf(query);
}

Verdict judge(const Outcome& outcome, double cost, const BenchQuery& query)
{
    const double expected = query.expectedCost;
    if (!outcome.isComplete())
        return outcome.status == Status::InvalidPath ? Verdict::Wrong : Verdict::Failed;
    // Agents may block each other, so only meeting the bound proves anything.
    if (query.roster && cost != expected)
        return cost == infiniteCost ? Verdict::Failed : Verdict::Legal;
    if (query.roster)
        return Verdict::Optimal;
    if (cost == infiniteCost && expected != infiniteCost)
        return outcome.followsTheMap() && !outcome.has(PATHSCOPE_INCOMPLETE) ? Verdict::Wrong
                                                                             : Verdict::Failed;
    // Water and cliffs stop steps, but neither lines nor the moves of a puzzle.
    const bool takesSteps = outcome.route && outcome.route->points.empty();
    if (cost != infiniteCost && !takesSteps)
        return Verdict::Legal;
    if (expected == infiniteCost)
        return cost == expected ? Verdict::Optimal : Verdict::Wrong;
    if (!outcome.followsTheMap())
        return Verdict::Legal;
    const double tolerance = toleranceOf(query);
    if (cost > expected + tolerance)
        return outcome.has(PATHSCOPE_OPTIMAL) ? Verdict::Wrong : Verdict::Suboptimal;
    return cost >= expected - tolerance || outcome.has(PATHSCOPE_ANY_ANGLE) ? Verdict::Optimal
                                                                            : Verdict::Wrong;
}

/// What is wrong with the solutions that it reported before its answer.
std::optional<std::string> faultOnTheWay(const Outcome& outcome, const BenchRow& row,
                                         const BenchQuery& query)
{
    // Its own answer shows that so cheap a path exists, where the map cannot.
    const bool knowsLeast = row.verdict != Verdict::Legal;
    const double least = knowsLeast ? std::min(row.cost, query.expectedCost) : row.cost;
    int number = 0;
    for (const Improvement& solution : outcome.improvements.all()) {
        ++number;
        if (!solution.flaw.empty())
            return Text::tr("solution {0} is not legal: {1}", number, solution.flaw);
        if (solution.cost > solution.bound * (least + toleranceOf(query)) && std::isfinite(least))
            return Text::tr("solution {0} should cost at most {1} times the cheapest, but costs "
                            "{2}, and there is a path for {3}",
                            number, shortNumber(solution.bound), shortNumber(solution.cost),
                            shortNumber(least));
    }
    return std::nullopt;
}

std::vector<TimedCost> curveOf(const Outcome& outcome)
{
    std::vector<TimedCost> curve;
    const auto add = [&](double seconds, double cost) {
        if (cost < (curve.empty() ? infiniteCost : curve.back().cost))
            curve.push_back({seconds, cost});
    };
    for (const Improvement& solution : outcome.improvements.all())
        add(solution.seconds, solution.cost);
    if (!curve.empty() && outcome.searchSeconds)
        add(*outcome.searchSeconds, outcome.cost().value_or(infiniteCost));
    // So many fit a spreadsheet's cell.
    constexpr std::size_t mostPoints = 1000;
    if (const std::size_t count = curve.size(); count > mostPoints) {
        for (std::size_t index = 0; index < mostPoints; ++index)
            curve[index] = curve[index * (count - 1) / (mostPoints - 1)];
        curve.resize(mostPoints);
    }
    return curve;
}

} // namespace

std::string_view idOf(Verdict verdict)
{
    return verdictIds.at(std::size_t(verdict));
}

std::optional<Verdict> verdictOfId(std::string_view id)
{
    const auto* const found = std::ranges::find(verdictIds, id);
    return found == verdictIds.end() ? std::nullopt
                                     : std::optional(Verdict(found - verdictIds.begin()));
}

std::string nameOf(Verdict verdict)
{
    return std::array{Text::tr("Optimal"), Text::tr("Suboptimal"), Text::tr("Legal"),
                      Text::tr("Wrong"), Text::tr("Failed")}[std::size_t(verdict)];
}

BenchRow BenchRow::of(const BenchQuery& query, std::string algorithm, const Outcome& outcome,
                      const std::function<double()>& trueCost)
{
    const double cost = outcome.cost().value_or(infiniteCost);
    if (trueCost && query.isCostRounded && outcome.isComplete() && !agrees(cost, query)) {
        BenchQuery mended = query;
        mended.expectedCost = trueCost();
        mended.isCostRounded = false;
        if (!agrees(mended.expectedCost, query)) {
            BenchRow row = of(mended, std::move(algorithm), outcome);
            row.faultyScenarioCost = query.expectedCost == infiniteCost ? 0 : query.expectedCost;
            row.faultyLine = query.line;
            return row;
        }
    }
    BenchRow row{.scenario = query.scenario,
                 .row = query.row,
                 .bucket = query.bucket,
                 .algorithm = std::move(algorithm),
                 .status = outcome.status,
                 .cost = cost,
                 .expectedCost = query.expectedCost,
                 .verdict = judge(outcome, cost, query),
                 .expanded = outcome.expanded,
                 .generated = outcome.generated,
                 .searchSeconds = outcome.searchSeconds,
                 .message = outcome.message,
                 .prepareSeconds = outcome.prepareSeconds,
                 .queryHash = query.hash,
                 .folder = query.folder,
                 .peakBytes = outcome.peakBytes,
                 .prepareBytes = outcome.prepareBytes,
                 .solutions = curveOf(outcome),
                 .measures = outcome.measures,
                 .agents = query.agentCount};
    if (outcome.plan && outcome.status == Status::Solved)
        row.makespan = outcome.plan->makespan();
    if (query.roster && outcome.status == Status::NoPath && row.verdict == Verdict::Failed)
        row.message = Text::tr("it found no plan, though each agent could reach its goal alone");
    for (Measurement& measure : row.measures)
        measure.name = BenchColumns::columnOfMeasure(measure.name);
    if (outcome.wasStopped)
        row.noteStop();
    if (const auto fault = faultOnTheWay(outcome, row, query); fault && outcome.isComplete()) {
        row.verdict = Verdict::Wrong;
        row.message = *fault;
    }
    return row;
}

BenchRow BenchRow::withoutExpectation(BenchQuery query, std::string algorithm,
                                      const Outcome& outcome)
{
    query.expectedCost = infiniteCost;
    BenchRow row = of(query, std::move(algorithm), outcome);
    if (outcome.isComplete())
        row.verdict = Verdict::Legal;
    return row;
}

void BenchRow::noteStop()
{
    wasStopped = true;
    message = Text::tr("it was stopped by a limit, and this is the best path that it had found");
}

std::string BenchRow::place() const
{
    return agents > 0 ? fmt::format("{} --agents {}", scenario, agents)
                      : fmt::format("{} row {}", scenario, row);
}

std::optional<double> BenchRow::agentCount() const
{
    return agents > 0 ? std::optional<double>(agents) : std::nullopt;
}

std::optional<double> BenchRow::lowerBound() const
{
    return agents > 0 && expectedCost != infiniteCost ? std::optional(expectedCost) : std::nullopt;
}

std::optional<TimedCost> BenchRow::firstSolution() const
{
    if (!solutions.empty())
        return solutions.front();
    return searchSeconds && cost != infiniteCost ? std::optional(TimedCost{*searchSeconds, cost})
                                                 : std::nullopt;
}

std::optional<double> BenchRow::ratioOf(double ownCost) const
{
    // An optimal answer knows the least cost better than a scenario, which rounds it.
    const bool isLeast =
        verdict == Verdict::Optimal && std::abs(cost - expectedCost) <= roundingOf(expectedCost);
    const double least = isLeast ? cost : expectedCost;
    if (ownCost == infiniteCost || least == infiniteCost || (least == 0 && ownCost != 0))
        return std::nullopt;
    return ownCost == least ? 1 : ownCost / least;
}

std::size_t BenchRow::KeyHash::operator()(const QueryKey& key) const
{
    const auto& [name, number, hash] = key;
    return qHashMulti(0, QByteArrayView(name), number, QByteArrayView(hash));
}

std::size_t BenchRow::KeyHash::operator()(const Key& key) const
{
    return qHash(QByteArrayView(key.second), (*this)(key.first));
}

BenchRow medianOf(std::vector<BenchRow> runs)
{
    const Verdict worst = std::ranges::max(runs, {}, &BenchRow::verdict).verdict;
    const auto medianTime = [&](std::optional<double> BenchRow::* time) -> std::optional<double> {
        std::vector<double> times;
        for (const BenchRow& run : runs) {
            if (run.*time)
                times.push_back(*(run.*time));
        }
        return times.empty() ? std::nullopt : std::optional(medianOf(times));
    };
    const auto searchSeconds = medianTime(&BenchRow::searchSeconds);
    const auto prepareSeconds = medianTime(&BenchRow::prepareSeconds);
    std::vector<double> longestReplans;
    for (const BenchRow& run : runs) {
        for (const auto& [name, value] : run.measures) {
            if (name == walking::longestReplan)
                longestReplans.push_back(value);
        }
    }
    std::erase_if(runs, [worst](const BenchRow& run) { return run.verdict != worst; });
    std::ranges::sort(runs, {}, &BenchRow::searchSeconds);
    BenchRow row = std::move(runs[(runs.size() - 1) / 2]);
    row.searchSeconds = row.searchSeconds ? searchSeconds : std::nullopt;
    row.prepareSeconds = prepareSeconds;
    for (auto& [name, value] : row.measures)
        value = name == walking::longestReplan ? medianOf(longestReplans) : value;
    return row;
}

} // namespace pathscope
