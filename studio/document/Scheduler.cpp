#include "document/Scheduler.h"

#include "solvers/Search.h"

namespace pathscope {

Scheduler::Scheduler(Document& document, Recording record)
    : m_document(document)
    , m_record(std::move(record))
{
    m_timer.setInterval(15);
    connect(&m_timer, &QTimer::timeout, this, &Scheduler::advance);
    connect(&document.runs(), &RunList::changed, this, &Scheduler::advance);
    connect(&document, &Document::problemChanged, this, &Scheduler::dropStaleRecordings);
    connect(&document, &Document::describeView, this,
            [this](QJsonObject* view) { view->insert("isLive", m_isLive); });
    connect(&document, &Document::wasReset, this,
            [this](const QJsonObject& view) { setLive(view["isLive"].toBool(m_isLive)); });
}

void Scheduler::setLive(bool isLive)
{
    if (std::exchange(m_isLive, isLive) == isLive)
        return;
    emit liveChanged(isLive);
    advance();
}

void Scheduler::search()
{
    m_document.runs().showLiveRun();
    for (Track* track : m_document.runs().shown()) {
        if (!track->algorithm())
            continue;
        m_askedFor.insert(track->id());
        track->enter(Track::State::Due);
    }
    advance();
}

void Scheduler::stop()
{
    // One that is due still shows the search before, which is not of this problem.
    for (Track* track : m_document.runs().all()) {
        if (track->state() == Track::State::Due && track->algorithm())
            start(*track);
    }
    for (auto& [id, search] : m_searches)
        search.job.cancel();
}

void Scheduler::dropStaleRecordings()
{
    m_askedFor.clear();
    for (Track* track : m_document.runs().all()) {
        if (!track->isLive() || (track->run() && track->run()->problem() == m_document.problem()))
            continue;
        // A scheduled change can be seen only in a walk, so it does not wait for Run.
        const bool isRescheduled =
            track->run() && track->run()->problem().isWalk() && m_document.problem().isWalk()
            && track->run()->problem().timetable != m_document.problem().timetable;
        if ((m_isLive || isRescheduled) && track->isShown() && track->algorithm())
            track->enter(Track::State::Due);
        else
            track->enter(Track::State::Idle, nullptr);
    }
    advance();
}

void Scheduler::stopOverdueSearches()
{
    for (auto& [id, search] : m_searches) {
        if (search.age.seconds() < patienceSeconds || m_askedFor.contains(id)
            || !search.run->problem().hasAgents() || search.run->isFinished())
            continue;
        search.job.cancel();
        search.track->explainStop(tr("Stopped after %1 s: there may be no plan. Press Run to "
                                     "search without a limit.")
                                      .arg(patienceSeconds));
    }
}

void Scheduler::advance()
{
    using enum Track::State;
    const RunList& runs = m_document.runs();
    std::erase_if(m_searches, [&](const auto& entry) {
        Track& track = *entry.second.track;
        if (!runs.find(track.id()) && track.isSearching())
            track.enter(Idle, nullptr);
        else if (track.state() == Searching && track.run()->isFinished())
            track.enter(Done);
        return !entry.second.job.isBusy() || !runs.find(track.id())
               || track.run().get() != entry.second.run;
    });

    stopOverdueSearches();

    // A search this young may finish before a newer one starts, or a dragged goal would show no
    // path.
    constexpr double graceSeconds = 0.08;
    for (Track* track : runs.all()) {
        const bool isWanted =
            track->state() == Due || (track->state() == Idle && m_isLive && track->isShown());
        const auto before = m_searches.find(track->id());
        if (isWanted && track->algorithm()
            && (before == m_searches.end() || before->second.age.seconds() > graceSeconds))
            start(*track);
    }
    if (m_searches.empty())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

void Scheduler::start(Track& track)
{
    using Refusal = std::optional<Error>;
    const Algorithm algorithm = track.algorithm().value();
    const std::shared_ptr<Run> run = makeRun(algorithm, m_document.problem());
    Search& search = m_searches[track.id()];
    search.track = m_document.runs().share(track);
    search.run = run.get();
    search.age = {};
    search.job.restart(
        // Even the check may look at every cell.
        [record = m_record, algorithm, run](const Task& task) -> Result<Refusal> {
            if (const auto searchable = checkSearchable(algorithm, run->problem()); !searchable)
                return searchable.error();
            record(algorithm, *run, task);
            return Refusal();
        },
        [this, &track, run](const Result<Refusal>& result) {
            if (!result && !run->isFinished())
                run->finish({.status = Status::Stopped, .message = result.error().message()});
            if (result && *result && track.state() == Track::State::Searching)
                track.refuse(**result);
            track.poll();
            advance();
        });
    track.enter(Track::State::Searching, run);
}

} // namespace pathscope
