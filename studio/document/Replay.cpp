#include "document/Replay.h"

#include "analysis/Checks.h"
#include "grid/PlanCheck.h"

namespace pathscope {

Replay::Replay()
{
    m_pollTimer.setInterval(30);
    connect(&m_pollTimer, &QTimer::timeout, this, &Replay::poll);
}

void Replay::follow(RunPointer run)
{
    if (!run && !m_run)
        return;
    // A quick seek in the old run may still deliver, so that a live picture never stands still.
    if (!run || (m_run && m_run->log().size() > 1 << 22))
        m_seekJob.abandon();
    for (Job* job : {&m_seriesJob, &m_checkJob, &m_studyJob, &m_boundJob})
        job->abandon();

    m_run = run ? freedInBackground(std::move(run)) : nullptr;
    m_cursor = m_run ? freedInBackground(std::make_shared<Cursor>(m_run)) : nullptr;
    m_seriesBuilder = m_run ? freedInBackground(std::make_shared<SeriesBuilder>(m_run)) : nullptr;
    m_report = nullptr;
    m_planStudy = nullptr;
    m_stepsAlone = nullptr;
    m_checkFailure.clear();
    m_sought.reset();
    m_seenEvents = 0;
    m_age = {};
    if (m_run) {
        m_pollTimer.start();
        poll();
        return;
    }
    m_pollTimer.stop();
    m_moment = nullptr;
    m_series = nullptr;
    emit runChanged();
    emit momentChanged();
    emit analysisChanged();
}

void Replay::poll()
{
    if (!m_run)
        return;
    const bool hasJustFinished = m_seriesBuilder && m_run->isFinished();
    const Position events = m_run->log().size();
    const bool hasGrown = std::exchange(m_seenEvents, events) != events;
    // A search that is slow to begin must not keep the figures of the one before.
    const bool isStale =
        events == 0 && m_age.seconds() > 0.3 && m_series && m_series->lastIteration > 0;
    if (hasGrown || hasJustFinished || isStale)
        updateSeries();
    if (hasJustFinished) {
        m_pollTimer.stop();
        m_seriesBuilder = nullptr;
        check();
        study();
    }
    emit runChanged();
}

void Replay::updateSeries()
{
    m_seriesJob.enqueue(
        [builder = m_seriesBuilder](const Task& task) {
            return std::make_shared<const Series>(builder->update(task));
        },
        [this](std::shared_ptr<const Series> series) {
            m_series = std::move(series);
            emit analysisChanged();
        });
}

void Replay::check()
{
    m_checkJob.restart(
        [run = m_run](const Task& task) { return checkRun(*run, task); },
        [this](Result<CheckReport> report) {
            if (report)
                m_report = std::make_shared<const CheckReport>(std::move(*report));
            else
                emit checkFailed(m_checkFailure = QString::fromStdString(report.error().message()));
            emit analysisChanged();
        });
}

std::shared_ptr<const Plan> Replay::plan() const
{
    if (m_run && m_run->isFinished())
        return m_run->plan();
    return m_moment ? m_moment->run->plan() : nullptr;
}

std::optional<std::int64_t> Replay::lowerBound() const
{
    return m_stepsAlone ? lowerBoundOf(*m_stepsAlone) : std::nullopt;
}

void Replay::study()
{
    const auto plan = m_run->plan();
    if (!plan)
        return;
    const auto keepIn = [this]<typename Value>(std::shared_ptr<const Value>& member) {
        return [this, &member](Result<Value> result) {
            if (result)
                member = std::make_shared<const Value>(std::move(*result));
            emit analysisChanged();
        };
    };
    m_studyJob.restart(
        [plan, run = m_run](const Task& task) { return studyPlan(*plan, run->problem(), task); },
        keepIn(m_planStudy));
    if (!plan->isLifelong())
        m_boundJob.restart(
            [run = m_run](const Task& task) {
                return pathscope::stepsAlone(run->problem().map, run->problem().agents, task);
            },
            keepIn(m_stepsAlone));
}

void Replay::seekTo(Position position)
{
    // The old picture stays for a moment, rather than flashing to a bare map.
    constexpr double lingerSeconds = 0.08;
    if (!m_run || (m_moment && !m_run->isFinished() && m_age.seconds() < lingerSeconds))
        return;
    const std::pair wanted(std::min(position, m_run->log().size()), m_run->outcome());
    if (std::exchange(m_sought, wanted) == wanted)
        return;
    m_seekJob.enqueue(
        [cursor = m_cursor, wanted](const Task& task) {
            try {
                return freedInBackground(cursor->momentAt(wanted.first, task));
            } catch (...) {
                // It stopped in the middle of an event, and would show a false state from now on.
                *cursor = Cursor(RunPointer(cursor->run()));
                throw;
            }
        },
        [this](MomentPointer moment) {
            m_moment = std::move(moment);
            emit momentChanged();
        });
}

} // namespace pathscope
