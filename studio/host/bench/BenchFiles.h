// A benchmark's rows as CSV, and how they were made in NAME.csv.json beside it.
#pragma once

#include "formats/LineReader.h"
#include "host/bench/BenchRunner.h"

namespace pathscope {

/// What a reader needs in order to repeat a benchmark.
struct BenchRecord
{
    struct Entry
    {
        std::string label;
        std::string parameters; ///< all of them
        std::string hash;
        std::optional<double> prepareSeconds;
    };

    BenchSetup setup;
    std::string rules;
    std::string machine;
    std::vector<Entry> algorithms;

    static BenchRecord of(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                          const BenchOptions& options);
    void addPrepareTimes(const PrepareTimes& times);
    std::vector<std::string> notes() const;
};

struct BenchResults
{
    std::vector<BenchRow> rows;
    std::optional<BenchRecord> record;
};

Result<std::vector<BenchRow>> readBenchRows(LineReader& lines);
/// Several files, such as a sweep's shards, as one. Of rows that repeat, the first is kept.
Result<BenchResults> openBenchResults(const std::vector<std::string>& paths);
Result<> saveBenchResults(const BenchResults& results, const std::string& path);

/// Adds rows to a CSV file as they come, so that an interrupted batch loses none.
class BenchLog
{
public:
    /// To resume, the file's whole rows are kept, if the same plugins and rules made them.
    static Result<BenchLog> open(const std::string& path, const BenchRecord& record, bool resumes);

    const std::vector<BenchRow>& earlierRows() const { return m_earlierRows; }
    Result<> add(const BenchRow& row);
    Result<> finish(const BenchRecord& record) const;

private:
    std::string m_path;
    std::unique_ptr<QFile> m_file;
    std::vector<BenchRow> m_earlierRows;
};

} // namespace pathscope
