#include "bench/BenchRecord.h"

#include "base/Strings.h"
#include "solvers/Digest.h"

#include <QSysInfo>

#include <set>

namespace pathscope {

namespace {

std::string rulesText(const BenchPlan& plan)
{
    std::set<std::string> rules;
    for (const Problem& problem : plan.maps)
        rules.insert(
            problem.rules.diagonals
                ? fmt::format("8 moves, corners {}", problem.rules.cutsCorners ? "cut" : "not cut")
                : "4 moves");
    return joined({rules.begin(), rules.end()}, "; ");
}

std::string parametersText(const Algorithm& algorithm)
{
    std::vector<std::string> values;
    values.reserve(algorithm.parameters.size());
    for (std::size_t index = 0; index < algorithm.parameters.size(); ++index)
        values.push_back(algorithm.parameters[index].id + '='
                         + algorithm.parameters[index].format(algorithm.values[index]));
    return algorithm.isProgram() ? algorithm.command : joined(values);
}

std::string sweepName(const BenchSetup& setup)
{
    if (setup.scenarios.empty())
        return setup.mapFile.empty() ? Text::tr("random queries") : fileNameOf(setup.mapFile);
    return fileNameOf(setup.scenarios.front()) + (setup.scenarios.size() > 1 ? ", …" : "");
}

/// Such as "2, 4-7", for the numbers from 1 to `last` that are not `present`.
std::string absentRanges(std::set<std::int64_t> present, std::int64_t last)
{
    present.insert(last + 1);
    std::vector<std::string> ranges;
    std::int64_t first = 1;
    for (const std::int64_t number : present) {
        if (number > first)
            ranges.push_back(number == first + 1 ? std::to_string(first)
                                                 : fmt::format("{}-{}", first, number - 1));
        first = number + 1;
    }
    return joined(ranges);
}

} // namespace

tl::unexpected<Error> anotherBuildOf(const std::string& label)
{
    return fail(Text::tr("its rows of {0} were made by another build of the plugin, or by another "
                         "version of the program",
                         label));
}

std::string BenchPart::inferredQueryHash(const BenchRow& row) const
{
    return shortHash(Digest().add(setup.mapFile, rules, row.bucket, row.expectedCost).hex());
}

BenchRecord BenchRecord::of(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                            const BenchOptions& options)
{
    BenchRecord record;
    record.parts.push_back(
        {plan.setup, plan.sweep, rulesText(plan),
         fmt::format("{}, {} cores, {} at once, {}, Pathscope {}", processorName(), coreCount(),
                     options.jobs, QSysInfo::prettyProductName().toStdString(), PATHSCOPE_VERSION),
         plan.queries.size()});
    for (const Algorithm& algorithm : algorithms) {
        record.algorithms.push_back(
            {algorithm.label(), parametersText(algorithm), algorithm.contentHash()});
        record.parts.front().rowCounts[algorithm.label()] = 0;
    }
    return record;
}

void BenchRecord::countRows(std::span<const BenchRow> rows)
{
    for (const Entry& entry : algorithms) {
        const auto ranIt = [&](const BenchPart& part) {
            return part.rowCounts.contains(entry.label);
        };
        if (std::ranges::count_if(parts, ranIt) == 1)
            std::ranges::find_if(parts, ranIt)->rowCounts[entry.label] =
                std::ranges::count(rows, entry.label, &BenchRow::algorithm);
    }
}

Result<> BenchRecord::join(const BenchRecord& other)
{
    for (const Entry& entry : other.algorithms) {
        const auto own = std::ranges::find(algorithms, entry.label, &Entry::label);
        if (own == algorithms.end())
            algorithms.push_back(entry);
        else if (own->hash != entry.hash && !own->hash.empty() && !entry.hash.empty())
            return anotherBuildOf(entry.label);
    }
    const auto shardOf = [](const BenchPart& part) {
        return std::tie(part.sweep, part.setup.shard, part.setup.shardCount, part.machine);
    };
    for (const BenchPart& part : other.parts) {
        const auto own = std::ranges::find(parts, shardOf(part), shardOf);
        if (own == parts.end()) {
            parts.push_back(part);
            continue;
        }
        for (const auto& [label, count] : part.rowCounts)
            own->rowCounts[label] = std::max(own->rowCounts[label], count);
    }
    return {};
}

std::vector<std::string> BenchRecord::gaps() const
{
    // For each sweep, way of splitting it and algorithm: the fullest run of each shard.
    std::map<std::tuple<std::string, int, std::string>, std::map<int, const BenchPart*>> splits;
    for (const BenchPart& part : parts) {
        for (const auto& [label, count] : part.rowCounts) {
            const BenchPart*& fullest =
                splits[{part.sweep, part.setup.shardCount, label}][part.setup.shard];
            if (!fullest || fullest->rowCounts.at(label) < count)
                fullest = &part;
        }
    }
    std::vector<std::string> sentences;
    for (const auto& [split, shards] : splits) {
        const auto& [sweep, shardCount, label] = split;
        const std::string name = sweepName(shards.begin()->second->setup);
        std::set<std::int64_t> present;
        for (const auto& [shard, part] : shards) {
            present.insert(shard);
            const std::size_t count = part->rowCounts.at(label);
            if (count < part->queryCount)
                sentences.push_back(
                    Text::tr("{0} on {1}: shard {2} of {3} is incomplete, with {4} of its {5} rows",
                             label, name, shard, shardCount, count, part->queryCount));
        }
        if (std::ssize(present) < shardCount)
            sentences.push_back(Text::tr("{0} on {1}: missing shard {2} of {3}", label, name,
                                         absentRanges(present, shardCount), shardCount));
    }
    return sentences;
}

std::vector<std::string> BenchRecord::notes() const
{
    std::vector<std::string> lines;
    for (const BenchPart& part : parts) {
        for (const std::string& line : {"Rules: " + part.rules, "Machine: " + part.machine}) {
            if (std::ranges::count(lines, line) == 0)
                lines.push_back(line);
        }
    }
    for (const Entry& entry : algorithms)
        lines.push_back(fmt::format("{}: {}{}SHA-256 {}", entry.label, entry.parameters,
                                    entry.parameters.empty() ? "" : "; ", entry.hash));
    return lines;
}

Result<Problem> BenchRecord::problemOf(const BenchRow& row, const Task& task) const
{
    Result<Problem> problem =
        fail(Text::tr("the map, the rules or the query of this row have changed since it was run"));
    std::set<std::tuple<std::string, std::string, std::vector<std::string>>> tried;
    for (const BenchPart& part : parts) {
        BenchSetup whole = part.setup;
        whole.shard = whole.shardCount = 1;
        if (!tried.emplace(part.sweep, whole.mapFile, whole.scenarios).second)
            continue;
        const auto plan = planBench(whole, std::nullopt, task);
        if (!plan) {
            problem = tl::unexpected(plan.error());
            continue;
        }
        const bool isInferred = row.queryHash == part.inferredQueryHash(row);
        for (const BenchQuery& query : plan->queries) {
            if (query.scenario == row.scenario && query.row == row.row
                && (isInferred || query.hash == row.queryHash))
                return plan->problemOf(query);
        }
    }
    return problem;
}

} // namespace pathscope
