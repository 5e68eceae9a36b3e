#pragma once

#include "bench/Batch.h"
#include "document/Activities.h"
#include "document/AlgorithmLibrary.h"

namespace pathscope {

/// The benchmark that the window runs or has opened, and the way from a row back to its search.
class Benchmark : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        Experiment experiment;
        std::optional<Problem> map; ///< for random queries
        bool resumes = false;
    };

    Benchmark(Activities& activities, const AlgorithmLibrary& library);

    void start(const Request& request);
    void open(const std::vector<std::string>& csvPaths);
    void cancel() { m_task.cancel(); }
    bool isRunning() const { return m_inbox != nullptr; }
    const BenchResults& results() const { return m_results; }

    /// Whether it was run here, and some of its rows are in no file.
    bool hasUnsavedRows() const { return m_lacksFile && m_results.rows.size() > m_exportedRows; }
    /// A benchmark that is still running may have more by now.
    void markExported(std::size_t rows) { m_exportedRows = rows; }

    /// Of the results, if they were made here.
    std::span<const Contender> contenders() const;
    /// The one that was last started, less the map that was open then.
    const std::optional<Experiment>& lastExperiment() const { return m_lastExperiment; }

    /// Hands over the query and the algorithm of a row.
    void findSearch(const BenchRow& row,
                    const std::function<void(const Problem&, const Algorithm&)>& use);

signals:
    void wasReset();
    /// Rows were added at the end, or it has finished.
    void changed();
    /// It has asked all its queries, and written all but the plots.
    void completed(const pathscope::BenchResults& results, const pathscope::Report& report);
    /// Something that a reader of the figures must know, such as that a shard is missing.
    void noticed(const QString& message);

private:
    struct Inbox
    {
        std::mutex mutex;
        std::vector<BenchRow> rows;
        std::map<std::string, std::size_t> rowCounts; ///< of those that have been collected
        std::shared_ptr<const Batch> batch;
        BenchRecord record;
        Notes notices;    ///< as in BenchResults
        Notes toAnnounce; ///< all so far
        bool isFinished = false;
    };

    void reset(BenchResults results);
    void collect();
    Result<Algorithm> algorithmOf(const BenchRow& row) const;
    void announce(const Notes& notes);

    Activities& m_activities;
    const AlgorithmLibrary& m_library;
    BenchResults m_results;
    std::optional<Experiment> m_lastExperiment;
    std::shared_ptr<const Batch> m_batch; ///< if the results are its own
    std::shared_ptr<Inbox> m_inbox;
    std::size_t m_announced = 0;
    bool m_lacksFile = false;
    std::size_t m_exportedRows = 0;
    Task m_task;
    QTimer m_timer;
};

} // namespace pathscope
