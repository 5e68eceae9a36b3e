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
    for (const Problem& problem : plan.maps) {
        std::string text =
            problem.rules.diagonals
                ? fmt::format("8 moves, corners {}", problem.rules.cutsCorners ? "cut" : "not cut")
                : "4 moves";
        if (problem.sensor)
            text += fmt::format(", walked with a sensor of {} cells", shortNumber(*problem.sensor));
        if (!problem.timetable.isEmpty())
            text += ", walked among scheduled changes";
        rules.insert(text);
    }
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

} // namespace

tl::unexpected<Error> anotherBuildOf(const std::string& label)
{
    return fail(Text::tr("its rows of {0} were made by another build of the plugin, with other "
                         "parameters, or by another version of the program",
                         label));
}

BenchRecord::Entry BenchRecord::Entry::of(const Contender& contender)
{
    const auto& [algorithm, label] = contender;
    Entrant entrant = entrantOf(algorithm);
    entrant.labels = {label};
    return {label,
            parametersText(algorithm),
            algorithm.contentHash(),
            algorithm.label(),
            entrant,
            algorithm.image ? algorithm.image->interpreter : ""};
}

std::string BenchRecord::Entry::rowHash() const
{
    const bool isCovered = label == algorithm || entrant.isProgram;
    return shortHash(isCovered ? hash : Digest().add(hash, algorithm).hex());
}

std::string BenchPart::inferredQueryHash(const BenchRow& row) const
{
    return shortHash(Digest().add(setup.mapFile, rules, row.bucket, row.expectedCost).hex());
}

BenchRecord BenchRecord::of(const BenchPlan& plan, const std::vector<Contender>& contenders,
                            const BenchOptions& options)
{
    BenchRecord record;
    record.parts.push_back(
        {plan.setup, plan.sweep, rulesText(plan),
         fmt::format("{}, {} cores, {} at once, {}, Pathscope {}", processorName(), coreCount(),
                     options.jobs, QSysInfo::prettyProductName().toStdString(), PATHSCOPE_VERSION),
         plan.queries.size()});
    BenchPart& part = record.parts.front();
    part.sweepSize = plan.sweepSize;
    for (std::size_t map = 0; map < plan.maps.size(); ++map)
        part.maps.emplace_back(trimmed(plan.mapNames[map] + ' ' + plan.mapHashes[map]));
    part.skippedRows = plan.skipped.count;
    part.firstSkipped = plan.skipped.count > 0 ? plan.skipped.first.message() : "";
    part.options = options;
    part.cores = coreCount();
    for (const Contender& contender : contenders) {
        record.algorithms.push_back(Entry::of(contender));
        part.rowCounts[contender.label] = 0;
    }
    return record;
}

void BenchRecord::countRows(const std::map<std::string, std::size_t>& countOfLabel)
{
    for (const Entry& entry : algorithms) {
        const auto ranIt = [&](const BenchPart& part) {
            return part.rowCounts.contains(entry.label);
        };
        const auto count = countOfLabel.find(entry.label);
        if (std::ranges::count_if(parts, ranIt) == 1)
            std::ranges::find_if(parts, ranIt)->rowCounts[entry.label] =
                count == countOfLabel.end() ? 0 : count->second;
    }
}

Result<> BenchRecord::join(const BenchRecord& other)
{
    for (const Entry& entry : other.algorithms) {
        const auto own = std::ranges::find(algorithms, entry.label, &Entry::label);
        if (own == algorithms.end())
            algorithms.push_back(entry);
        else if (own->rowHash() != entry.rowHash() && !own->hash.empty() && !entry.hash.empty())
            return anotherBuildOf(entry.label);
    }
    const auto shardOf = [](const BenchPart& part) {
        return std::tie(part.sweep, part.setup.shard, part.setup.shardCount, part.machine,
                        part.options.repeat, part.options.limits.seconds);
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
