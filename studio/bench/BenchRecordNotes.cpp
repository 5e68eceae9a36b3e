// What a record says to a reader of the figures.
#include "base/Strings.h"
#include "bench/AgentCounts.h"
#include "bench/BenchRecord.h"
#include "io/OpenOptionsJson.h"

#include <set>

namespace pathscope {

namespace {

/// Ways to name a sweep, from the shortest to the one that no other sweep shares.
std::array<std::string, 3> namesOfSweep(const BenchPart& part)
{
    const BenchSetup& setup = part.setup;
    const std::string file = setup.scenarios.empty() ? setup.mapFile : setup.scenarios.front();
    const std::string path = file.empty() ? Text::tr("random queries")
                                          : file + (setup.scenarios.size() > 1 ? ", …" : "");
    return {fileNameOf(path), path, fmt::format("{} ({})", fileNameOf(path), part.sweep)};
}

/// For each sweep's hash, the shortest name that tells it from the others.
std::map<std::string, std::string> sweepNames(const std::vector<BenchPart>& parts)
{
    std::map<std::string, std::array<std::string, 3>> choices;
    std::map<std::string, int> uses;
    for (const BenchPart& part : parts) {
        if (const auto [added, isNew] = choices.emplace(part.sweep, namesOfSweep(part)); isNew) {
            for (const std::string& name : std::set(added->second.begin(), added->second.end()))
                ++uses[name];
        }
    }
    std::map<std::string, std::string> names;
    for (const auto& [sweep, own] : choices)
        names[sweep] =
            *std::ranges::min_element(own, {}, [&](const std::string& name) { return uses[name]; });
    return names;
}

std::string queriesText(const BenchPart& part)
{
    const BenchSetup& setup = part.setup;
    std::vector<std::string> facts;
    if (part.sweepSize > 0)
        facts.push_back(fmt::format("{} in all", part.sweepSize));
    if (!setup.scenarios.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(setup.scenarios, std::back_inserter(names), fileNameOf);
        facts.push_back((setup.sample > 0
                             ? fmt::format("a sample of {} from each of ", setup.sample)
                             : (setup.randomQueries > 0 ? "from " : "the rows of "))
                        + joined(names));
    }
    if (setup.randomQueries > 0)
        facts.push_back(fmt::format("{} random, with seed {}", setup.randomQueries, setup.seed));
    if (!setup.agentCounts.empty())
        facts.push_back("each for these numbers of agents: " + agentCountsText(setup.agentCounts));
    return joined(facts, "; ");
}

std::string mapsText(const BenchPart& part)
{
    const Json opening = toJson(part.setup.opening);
    return (part.maps.empty() ? fileNameOf(part.setup.mapFile) : joined(part.maps))
           + (opening.empty() ? "" : "; opened with " + writeJson(opening));
}

std::string timingText(const BenchOptions& options)
{
    return fmt::format("{}; limits of {} s and {} MB{}",
                       options.repeat > 1 ? fmt::format("the median of {} runs", options.repeat)
                                          : "one run",
                       shortNumber(options.limits.seconds), options.limits.memoryBytes >> 20,
                       options.givesUp ? "; after a failure, more agents were not tried" : "");
}

void addOnce(Notes& lines, const std::string& line)
{
    if (std::ranges::count(lines, line) == 0)
        lines.push_back(line);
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

std::string BenchPart::conditions() const
{
    return cores > 0 ? timingText(options) + "; " + machine : machine;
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
    const auto names = sweepNames(parts);
    std::vector<std::string> sentences;
    for (const auto& [split, shards] : splits) {
        const auto& [sweep, shardCount, label] = split;
        const std::string& name = names.at(sweep);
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

Notes BenchRecord::cautions() const
{
    Notes sentences;
    for (const BenchPart& part : parts) {
        if (part.skippedRows > 0)
            addOnce(sentences, Text::tr("bad rows of scenarios that were skipped: {0}. The first "
                                        "is {1}",
                                        part.skippedRows, part.firstSkipped));
        if (!part.keptConditions.empty())
            addOnce(sentences, Text::tr("some rows were kept from a run with other repeats, limits "
                                        "or jobs, or on another machine"));
        if (part.isCrowded())
            addOnce(sentences, crowdingWarning(part.options.jobs, part.cores));
    }
    return sentences;
}

std::vector<std::string> BenchRecord::notes() const
{
    const auto names = sweepNames(parts);
    Notes lines;
    for (const BenchPart& part : parts) {
        const std::string of = names.size() > 1 ? " of " + names.at(part.sweep) : "";
        addOnce(lines, fmt::format("Queries{}: {}", of, queriesText(part)));
        if (const std::string maps = mapsText(part); !maps.empty())
            addOnce(lines, fmt::format("Maps{}: {}", of, maps));
        addOnce(lines, "Rules: " + part.rules);
        if (part.cores > 0)
            addOnce(lines, "Times: " + timingText(part.options));
        addOnce(lines, "Machine: " + part.machine);
        for (const std::string& kept : part.keptConditions)
            addOnce(lines, "Rows kept from an earlier run: " + kept);
    }
    for (const Entry& entry : algorithms) {
        Notes facts{entry.label == entry.algorithm || entry.entrant.isProgram ? ""
                                                                              : entry.algorithm,
                    entry.parameters, "SHA-256 " + entry.hash};
        std::erase(facts, "");
        lines.push_back(entry.label + ": " + joined(facts, "; "));
    }
    return lines;
}

std::string crowdingWarning(int jobs, int cores)
{
    return Text::tr("more searches at once ({0}) than usable cores ({1}) make the times too long",
                    jobs, cores);
}

} // namespace pathscope
