#include "host/bench/Batch.h"

namespace pathscope {

Result<BenchResults> runBatch(const Batch& batch, const std::function<void(const BenchRow&)>& show,
                              const Task& task)
{
    PATHSCOPE_TRY(checkBench(batch.plan, batch.algorithms));
    BenchRecord record = BenchRecord::of(batch.plan, batch.algorithms, batch.options);
    std::optional<BenchLog> log;
    if (!batch.csvPath.empty())
        PATHSCOPE_TRY(
            BenchLog::open(batch.csvPath, record, batch.resumes).map([&](BenchLog opened) {
                log = std::move(opened);
            }));

    const std::vector<BenchRow> earlier = log ? log->earlierRows() : std::vector<BenchRow>();
    std::ranges::for_each(earlier, show);
    std::vector<BenchRow> rows = earlier;
    const auto receive = [&](const BenchRow& row) {
        show(rows.emplace_back(row));
        return log ? log->add(row) : Result<>();
    };
    const auto times =
        runBench(batch.plan, batch.algorithms, earlier, batch.options, receive, task);
    PATHSCOPE_TRY(times);
    record.addPrepareTimes(*times);
    PATHSCOPE_TRY(log ? log->finish(record) : Result<>());
    return BenchResults{std::move(rows), record};
}

} // namespace pathscope
