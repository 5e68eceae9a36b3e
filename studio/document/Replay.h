#pragma once

#include "analysis/Fault.h"
#include "analysis/PlanStudy.h"
#include "base/Stopwatch.h"
#include "document/Job.h"
#include "trace/Cursor.h"

#include <QTimer>

namespace pathscope {

/// Follows a recording as it grows, and works out in the background all that views show of it.
class Replay : public QObject
{
    Q_OBJECT

public:
    Replay();

    /// Null leaves nothing to show.
    void follow(RunPointer run);
    /// Notices new events and a new outcome. It calls itself until the run has finished.
    void poll();
    void seekTo(Position position);

    /// Any of these may be null. The moment and the series lag behind the run.
    const RunPointer& run() const { return m_run; }
    const MomentPointer& moment() const { return m_moment; }
    const std::shared_ptr<const Series>& series() const { return m_series; }
    const std::shared_ptr<const CheckReport>& report() const { return m_report; }
    /// Of many agents. While it is made again, the one before lingers as the moment does.
    std::shared_ptr<const Plan> plan() const;
    /// These three are of the run's own plan.
    const std::shared_ptr<const PlanStudy>& planStudy() const { return m_planStudy; }
    const std::shared_ptr<const std::vector<int>>& stepsAlone() const { return m_stepsAlone; }
    std::optional<std::int64_t> lowerBound() const;
    /// Why there will be no report.
    const QString& checkFailure() const { return m_checkFailure; }

signals:
    /// It has another run, more events or an outcome.
    void runChanged();
    void momentChanged();
    void analysisChanged();
    void checkFailed(const QString& cause);

private:
    void updateSeries();
    void check();
    void study();

    RunPointer m_run;
    Stopwatch m_age;
    QTimer m_pollTimer;
    Position m_seenEvents = 0;

    std::shared_ptr<Cursor> m_cursor;
    std::optional<std::pair<Position, std::shared_ptr<const Outcome>>> m_sought;
    MomentPointer m_moment;
    Job m_seekJob;

    std::shared_ptr<SeriesBuilder> m_seriesBuilder; ///< until the run is seen to have finished
    std::shared_ptr<const Series> m_series;
    Job m_seriesJob;

    std::shared_ptr<const CheckReport> m_report;
    QString m_checkFailure;
    Job m_checkJob;

    std::shared_ptr<const PlanStudy> m_planStudy;
    std::shared_ptr<const std::vector<int>> m_stepsAlone;
    Job m_studyJob;
    Job m_boundJob;
};

} // namespace pathscope
