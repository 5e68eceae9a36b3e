#include "document/Track.h"

#include "analysis/Checks.h"
#include "host/Search.h"
#include <QCoreApplication>

namespace pathscope {

namespace {

/// A search this young may finish before a newer one starts, or a dragged goal would show no path.
constexpr double graceSeconds = 0.08;

} // namespace

Track::Track(std::optional<Algorithm> algorithm)
    : m_isLive(true)
    , m_algorithm(std::move(algorithm))
{
    m_pollTimer.setInterval(30);
    connect(&m_pollTimer, &QTimer::timeout, this, &Track::poll);
}

Track::Track(const SavedRun& saved)
    : Track(std::nullopt)
{
    m_isLive = false;
    bookmarks = saved.bookmarks;
    adopt(saved.run);
    poll();
}

QString Track::name() const
{
    if (!m_run && !m_algorithm)
        return tr("No algorithm");
    return QCoreApplication::translate("Names",
                                       (m_run ? m_run->info().name : m_algorithm->name).c_str());
}

void Track::search(const Problem& problem)
{
    if (!m_algorithm)
        return;
    m_waiting = problem;
    if (!m_searchJob.isBusy() || m_searchAge.seconds() > graceSeconds)
        startWaitingSearch();
}

void Track::startWaitingSearch()
{
    if (!m_waiting || !m_algorithm)
        return;
    const Problem problem = *m_waiting;
    m_waiting.reset();
    if (const auto searchable = checkSearchable(*m_algorithm, problem); !searchable) {
        clear();
        m_refusal = QString::fromStdString(searchable.error().message());
        emit runChanged();
        return;
    }
    const std::shared_ptr<Run> run = makeRun(*m_algorithm, problem);
    m_searchAge = {};
    m_searchJob.restart(
        [algorithm = *m_algorithm, run](const Task& task) {
            record(algorithm, *run, {}, task);
            return true;
        },
        [this](bool) {
            poll();
            startWaitingSearch();
        });
    adopt(run);
    emit runChanged();
}

void Track::stop()
{
    m_waiting.reset();
    m_searchJob.cancel();
}

void Track::clear()
{
    const bool hadAnything = m_run || !m_refusal.isEmpty();
    m_waiting.reset();
    m_searchJob.abandon();
    m_seekJob.abandon();
    adopt(nullptr);
    m_moment = nullptr;
    m_series = nullptr;
    if (hadAnything) {
        emit runChanged();
        emit momentChanged();
        emit analysisChanged();
    }
}

void Track::adopt(RunPointer run)
{
    // A quick seek in the old run may still deliver, so that a live picture never stands still.
    if (m_run && m_run->log().size() > 1 << 22)
        m_seekJob.abandon();
    m_run = run ? freedInBackground(std::move(run)) : nullptr;
    m_cursor = m_run ? freedInBackground(std::make_shared<Cursor>(m_run)) : nullptr;
    m_seriesBuilder = m_run ? freedInBackground(std::make_shared<SeriesBuilder>(m_run)) : nullptr;
    m_refusal.clear();
    m_report = nullptr;
    m_seenEvents = 0;
    m_seenOutcome = m_run && !m_run->isFinished() ? m_run->outcome() : nullptr;
    m_sought.reset();
    m_seriesJob.abandon();
    m_checkJob.abandon();
    m_run ? m_pollTimer.start() : m_pollTimer.stop();
}

void Track::poll()
{
    if (!m_run)
        return;
    const auto outcome = m_run->outcome();
    const bool isFinished = outcome->status != Status::Running;
    const bool hasJustFinished =
        isFinished && (!m_seenOutcome || m_seenOutcome->status == Status::Running);
    const bool hasGrown = m_run->log().size() != m_seenEvents;
    m_seenEvents = m_run->log().size();
    m_seenOutcome = outcome;
    if (isFinished && !m_searchJob.isBusy())
        m_pollTimer.stop();

    if ((hasGrown || hasJustFinished) && m_seriesBuilder) {
        m_seriesJob.enqueue(
            [builder = m_seriesBuilder](const Task& task) {
                return std::make_shared<const Series>(builder->update(task));
            },
            [this](std::shared_ptr<const Series> series) {
                m_series = std::move(series);
                emit analysisChanged();
            });
    }
    if (hasJustFinished) {
        m_seriesBuilder = nullptr;
        m_checkJob.restart([run = m_run](const Task& task) { return checkRun(*run, task); },
                           [this](Result<CheckReport> report) {
                               m_report =
                                   report ? std::make_shared<const CheckReport>(std::move(*report))
                                          : nullptr;
                               emit analysisChanged();
                           });
    }
    emit runChanged();
    if (m_searchAge.seconds() > graceSeconds)
        startWaitingSearch();
}

void Track::seekTo(Position position)
{
    // The old picture stays for a moment, rather than flashing to a bare map.
    if (!m_run || (!m_run->isFinished() && m_searchAge.seconds() < graceSeconds && m_moment))
        return;
    const std::pair wanted(std::min(position, m_run->log().size()), m_run->outcome());
    if (std::exchange(m_sought, wanted) == wanted)
        return;
    m_seekJob.enqueue(
        [cursor = m_cursor, wanted](const Task& task) {
            return freedInBackground(cursor->momentAt(wanted.first, task));
        },
        [this](MomentPointer moment) {
            m_moment = std::move(moment);
            emit momentChanged();
        });
}

} // namespace pathscope
