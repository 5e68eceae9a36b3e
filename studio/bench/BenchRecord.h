// How a benchmark's rows were made, which NAME.csv.json keeps beside them.
#pragma once

#include "bench/BenchRunner.h"

namespace pathscope {

/// One run of a sweep, or of a shard of it.
struct BenchPart
{
    BenchSetup setup;
    std::string sweep; ///< as in BenchPlan
    std::string rules;
    std::string machine;
    std::size_t queryCount = 0;
    std::map<std::string, std::size_t> rowCounts; ///< for each algorithm's label
    std::size_t sweepSize = 0;                    ///< 0 if it was not recorded
    std::vector<std::string> maps;                ///< each one's name and hash
    std::size_t skippedRows = 0;
    std::string firstSkipped; ///< where, and why
    BenchOptions options;
    int cores = 0; ///< 0 if neither they nor the options were recorded

    /// How the rows that it took over from earlier runs were timed, where that differs.
    Notes keptConditions;

    /// The timing, the limits and the machine.
    std::string conditions() const;
    bool isCrowded() const { return cores > 0 && options.jobs > cores; }

    /// Stands in for the query's hash in a row that has none, from what is known of its origin.
    std::string inferredQueryHash(const BenchRow& row) const;
};

/// What a reader needs in order to repeat a benchmark.
struct BenchRecord
{
    struct Entry
    {
        std::string label;
        std::string parameters; ///< all of them
        std::string hash;       ///< empty for a program that version 1.0 ran
        std::string algorithm;  ///< the label that it would have had by itself
        Entrant entrant;        ///< what would run it again, if that was recorded
        std::string interpreter;

        static Entry of(const Contender& contender);
        /// For its rows. Under a label that a user gave, it covers the parameters too.
        std::string rowHash() const;
    };

    std::vector<BenchPart> parts;
    std::vector<Entry> algorithms;

    static BenchRecord of(const BenchPlan& plan, const std::vector<Contender>& contenders,
                          const BenchOptions& options);
    static std::string pathBeside(const std::string& csvPath) { return csvPath + ".json"; }
    /// Nothing if the file is missing or damaged.
    static std::optional<BenchRecord> openBeside(const std::string& csvPath);
    Result<> saveBeside(const std::string& csvPath) const;

    /// Sets the count of each algorithm that ran in only one part. A row does not name its part,
    /// so the others keep the counts that they had when they were joined.
    void countRows(const std::map<std::string, std::size_t>& countOfLabel);
    /// Fails if one label would stand for two different algorithms.
    Result<> join(const BenchRecord& other);

    /// A sentence for each shard that is missing or incomplete.
    std::vector<std::string> gaps() const;
    /// A sentence for each other thing in the conditions that bears on the figures.
    Notes cautions() const;
    /// The conditions, for the foot of a table.
    std::vector<std::string> notes() const;
    /// Reads a row's map and query again. Fails if they have changed.
    Result<Problem> problemOf(const BenchRow& row, const Task& task) const;
};

tl::unexpected<Error> anotherBuildOf(const std::string& label);
std::string crowdingWarning(int jobs, int cores);

} // namespace pathscope
