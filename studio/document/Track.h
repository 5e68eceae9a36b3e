#pragma once

#include "analysis/Fault.h"
#include "analysis/Series.h"
#include "base/Stopwatch.h"
#include "document/Job.h"
#include "formats/Opened.h"
#include "host/Algorithm.h"
#include "trace/Cursor.h"

#include <QTimer>

namespace pathscope {

/// One entry in the list of runs, with all that is worked out about it in the background. A live
/// track searches the document's map again after each edit; a kept one never changes.
class Track : public QObject
{
    Q_OBJECT

public:
    explicit Track(std::optional<Algorithm> algorithm);
    explicit Track(const SavedRun& saved);

    bool isLive() const { return m_isLive; }
    QString name() const;
    const std::optional<Algorithm>& algorithm() const { return m_algorithm; }
    void setAlgorithm(const Algorithm& algorithm) { m_algorithm = algorithm; }

    /// Drops the present run for a new one.
    void search(const Problem& problem);
    void stop();
    void clear();
    /// Why the last search could not start.
    const QString& refusal() const { return m_refusal; }

    /// Any of these may be null. The moment and the series lag behind the run.
    const RunPointer& run() const { return m_run; }
    const MomentPointer& moment() const { return m_moment; }
    const std::shared_ptr<const Series>& series() const { return m_series; }
    const std::shared_ptr<const CheckReport>& report() const { return m_report; }

    bool isRunning() const { return m_waiting || (m_run && !m_run->isFinished()); }
    std::uint64_t lastIteration() const { return m_run ? m_run->log().iterationCount() - 1 : 0; }
    void seekTo(Position position);

    std::vector<Bookmark> bookmarks;
    bool isShown = true;

signals:
    /// It has another run, more events or an outcome.
    void runChanged();
    void momentChanged();
    void analysisChanged();

private:
    void startWaitingSearch();
    void adopt(RunPointer run);
    void poll();

    bool m_isLive;
    std::optional<Algorithm> m_algorithm;
    QString m_refusal;
    std::optional<Problem> m_waiting;
    Stopwatch m_searchAge;

    RunPointer m_run;
    std::shared_ptr<Cursor> m_cursor;
    std::shared_ptr<SeriesBuilder> m_seriesBuilder;
    MomentPointer m_moment;
    std::shared_ptr<const Series> m_series;
    std::shared_ptr<const CheckReport> m_report;
    Position m_seenEvents = 0;
    std::shared_ptr<const Outcome> m_seenOutcome;
    std::optional<std::pair<Position, std::shared_ptr<const Outcome>>> m_sought;

    QTimer m_pollTimer;
    Job m_searchJob;
    Job m_seekJob;
    Job m_seriesJob;
    Job m_checkJob;
};

} // namespace pathscope
