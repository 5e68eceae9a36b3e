#include "host/bench/BenchRow.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

constexpr std::array<std::string_view, 4> verdictIds{"optimal", "suboptimal", "wrong", "failed"};

Verdict judge(const Outcome& outcome, double cost, double expected)
{
    if (!outcome.isComplete())
        return outcome.status == Status::InvalidPath ? Verdict::Wrong : Verdict::Failed;
    if (cost == infiniteCost || expected == infiniteCost)
        return cost == expected ? Verdict::Optimal : Verdict::Wrong;
    // Scenarios round their costs to two decimals or to six digits.
    const double tolerance = std::max(0.0051, expected * 5.1e-6);
    if (cost > expected + tolerance)
        return outcome.has(PATHSCOPE_OPTIMAL) ? Verdict::Wrong : Verdict::Suboptimal;
    return cost >= expected - tolerance || outcome.has(PATHSCOPE_ANY_ANGLE) ? Verdict::Optimal
                                                                            : Verdict::Wrong;
}

std::string finiteOrBlank(double value)
{
    return value == infiniteCost ? "" : fmt::format("{:.10g}", value);
}

} // namespace

std::string_view idOf(Verdict verdict)
{
    return verdictIds.at(std::size_t(verdict));
}

BenchRow BenchRow::of(const BenchQuery& query, std::string algorithm, const Outcome& outcome)
{
    const double cost = outcome.route ? outcome.route->cost : infiniteCost;
    return {query.scenario,        query.row,
            query.bucket,          std::move(algorithm),
            outcome.status,        cost,
            query.expectedCost,    judge(outcome, cost, query.expectedCost),
            outcome.expanded,      outcome.generated,
            outcome.searchSeconds, outcome.message};
}

TableRow BenchRow::header()
{
    return {"scenario",      "row",     "bucket",   "algorithm", "status",        "cost",
            "expected_cost", "verdict", "expanded", "generated", "search_seconds"};
}

TableRow BenchRow::fields() const
{
    return {scenario,
            std::to_string(row),
            std::to_string(bucket),
            algorithm,
            std::string(idOf(status)),
            finiteOrBlank(cost),
            finiteOrBlank(expectedCost),
            std::string(idOf(verdict)),
            std::to_string(expanded),
            std::to_string(generated),
            finiteOrBlank(searchSeconds.value_or(infiniteCost))};
}

std::optional<BenchRow> BenchRow::fromFields(const TableRow& fields)
{
    if (fields.size() != header().size())
        return std::nullopt;
    const auto real = [&](std::size_t index) {
        std::string text = fields[index];
        std::ranges::replace(text, ',', '.');
        return trimmed(text).empty() ? infiniteCost : parseNumber<double>(text);
    };
    const auto row = parseNumber<int>(fields[1]);
    const auto bucket = parseNumber<int>(fields[2]);
    const auto status = statusOfId(lowered(trimmed(fields[4])));
    const auto cost = real(5);
    const auto expected = real(6);
    const auto verdict =
        std::ranges::find(verdictIds, lowered(trimmed(fields[7]))) - verdictIds.begin();
    const auto expanded = parseNumber<std::uint64_t>(fields[8]);
    const auto generated = parseNumber<std::uint64_t>(fields[9]);
    const auto seconds = real(10);
    if (!row || !bucket || !status || !cost || !expected || verdict == std::ssize(verdictIds)
        || !expanded || !generated || !seconds)
        return std::nullopt;
    return BenchRow{fields[0],
                    *row,
                    *bucket,
                    fields[3],
                    *status,
                    *cost,
                    *expected,
                    Verdict(verdict),
                    *expanded,
                    *generated,
                    std::isfinite(*seconds) ? seconds : std::nullopt};
}

} // namespace pathscope
