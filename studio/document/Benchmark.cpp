#include "document/Benchmark.h"

#include "base/Strings.h"

#include <QScopeGuard>

namespace pathscope {

Benchmark::Benchmark(Activities& activities, const AlgorithmLibrary& library)
    : m_activities(activities)
    , m_library(library)
{
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &Benchmark::collect);
}

void Benchmark::reset(BenchResults results)
{
    cancel();
    m_results = std::move(results);
    m_batch = nullptr;
    m_lacksFile = false;
    m_exportedRows = 0;
    m_inbox = nullptr;
    m_announced = 0;
    m_timer.stop();
    emit wasReset();
}

void Benchmark::start(const Request& request)
{
    reset({});
    m_lacksFile = request.experiment.csvPath.empty();
    m_lastExperiment = request.experiment;
    if (request.map)
        m_lastExperiment->setup.mapFile.clear();
    m_inbox = std::make_shared<Inbox>();
    const auto work = [request, inbox = m_inbox](const Task& task) -> Result<BenchResults> {
        const auto post = [&](auto change) {
            const std::scoped_lock lock(inbox->mutex);
            change();
        };
        const auto finish = qScopeGuard([&] { post([&] { inbox->isFinished = true; }); });
        auto planned = planBatch(request.experiment, request.map, task);
        PATHSCOPE_TRY(planned);
        const auto batch = std::make_shared<const Batch>(std::move(*planned));
        const BenchRecord record = BenchRecord::of(batch->plan, batch->contenders, batch->options);
        post([&] { std::tie(inbox->batch, inbox->record) = std::pair(batch, record); });
        const BatchListener listener{
            [&](const BenchRow& row) { post([&] { inbox->rows.push_back(row); }); },
            [&](const std::string& note) { post([&] { inbox->toAnnounce.push_back(note); }); }};
        const auto all = runBatch(*batch, request.resumes, listener, task);
        PATHSCOPE_TRY(all);
        post(
            [&] { std::tie(inbox->record, inbox->notices) = std::tie(all->record, all->notices); });
        return writeTables(*all, batch->report).map([&] { return *all; });
    };
    m_task =
        m_activities.start(tr("Running the benchmark"), work,
                           [this, report = request.experiment.report](
                               const Result<BenchResults>& all) { emit completed(*all, report); });
    m_timer.start();
    emit changed();
}

void Benchmark::collect()
{
    const std::shared_ptr<Inbox> inbox = m_inbox;
    Notes notes;
    {
        const std::scoped_lock lock(inbox->mutex);
        for (BenchRow& row : inbox->rows) {
            ++inbox->rowCounts[row.algorithm];
            m_results.rows.add(std::move(row));
        }
        inbox->rows.clear();
        m_batch = inbox->batch;
        m_results.record = inbox->record;
        m_results.record.countRows(inbox->rowCounts);
        notes = inbox->toAnnounce;
        if (inbox->isFinished) {
            m_results.notices = inbox->notices;
            m_inbox = nullptr;
            m_timer.stop();
        }
    }
    emit changed();
    announce(notes);
}

void Benchmark::announce(const Notes& notes)
{
    // All of them again, since a message takes the place of the one before it.
    if (std::exchange(m_announced, notes.size()) < notes.size())
        emit noticed(QString::fromStdString(joined(notes, "\n")));
}

void Benchmark::open(const std::vector<std::string>& csvPaths)
{
    m_activities.start(
        tr("Opening results"), [csvPaths](const Task&) { return openBenchResults(csvPaths); },
        [this](Result<BenchResults> results) {
            reset(std::move(*results));
            emit changed();
            announce(m_results.warnings());
        });
}

std::span<const Contender> Benchmark::contenders() const
{
    return m_batch ? std::span(m_batch->contenders) : std::span<const Contender>();
}

Result<Algorithm> Benchmark::algorithmOf(const BenchRow& row) const
{
    const std::span own = contenders();
    if (const auto found = std::ranges::find(own, row.algorithm, &Contender::label);
        found != own.end())
        return found->algorithm;
    const auto& entries = m_results.record.algorithms;
    const auto entry = std::ranges::find(entries, row.algorithm, &BenchRecord::Entry::label);
    return m_library.find(entry == entries.end() ? row.algorithm : entry->algorithm);
}

void Benchmark::findSearch(const BenchRow& row,
                           const std::function<void(const Problem&, const Algorithm&)>& use)
{
    const Result<Algorithm> algorithm = algorithmOf(row);
    const auto work = [row, algorithm, batch = m_batch,
                       record = m_results.record](const Task& task) -> Result<Problem> {
        PATHSCOPE_TRY(algorithm);
        if (batch) {
            const BenchPlan& plan = batch->plan;
            const auto query = std::ranges::find(plan.queries, row.queryKey(), BenchRow::keyOf);
            if (query != plan.queries.end())
                return plan.problemOf(*query);
        }
        if (record.parts.empty())
            return fail(
                tr("These results have no .json file beside them to say where their scenarios are.")
                    .toStdString());
        return record.problemOf(row, task);
    };
    m_activities.start(
        tr("Opening the query"), work, [this, row, algorithm, use](const Result<Problem>& problem) {
            // It still opens, because a wrong row is the case to try a mended
            // algorithm on.
            if (!row.algorithmHash.empty()
                && row.algorithmHash
                       != BenchRecord::Entry::of({*algorithm, row.algorithm}).rowHash())
                emit noticed(tr("%1 has changed since this row was run.")
                                 .arg(QString::fromStdString(row.algorithm)));
            use(*problem, *algorithm);
        });
}

} // namespace pathscope
