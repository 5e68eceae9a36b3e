#include "document/PlanClock.h"

namespace pathscope {

PlanClock::PlanClock(Document& document)
    : m_document(document)
{
    for (const auto signal : {&RunList::changed, &RunList::runChanged, &RunList::momentChanged})
        connect(&document.runs(), signal, this, &PlanClock::followRuns);
    connect(&document, &Document::problemChanged, this, &PlanClock::followRuns);
    connect(&document, &Document::describeView, this, [this](QJsonObject* view) {
        if (m_isOnShow || m_hasChoice)
            view->insert("plan", QJsonObject{{"shown", m_isWanted},
                                             {"time", qint64(tick())},
                                             {"speed", chosenSpeed().value_or(0)}});
    });
    connect(&document, &Document::wasReset, this, [this](const QJsonObject& view) {
        pause();
        m_isWanted = view["plan"]["shown"].toBool(true);
        m_time = std::max(view["plan"]["time"].toInt(), 0);
        restoreSpeed(view["plan"]["speed"].toDouble());
    });
}

void PlanClock::followRuns()
{
    const RunList& runs = m_document.runs();
    int lastStep = 0;
    bool mayHavePlan = false;
    bool mayHaveSearch = false;
    m_stepsPerMove = 1;
    for (const Track* track : runs.shown()) {
        if (const auto plan = track->plan()) {
            lastStep = std::max(lastStep, plan->lastStep());
            m_stepsPerMove = std::max(m_stepsPerMove, plan->stepsPerMove);
        }
        mayHavePlan = mayHavePlan || track->plan() || !track->run() || track->isRunning();
        mayHaveSearch = mayHaveSearch || track->isLive() || track->isRunning()
                        || track->run()->log().size() > 0;
    }
    const bool isPossible = mayHavePlan && m_document.problemOf(runs.active()).hasAgents();
    const std::pair show(isPossible && (m_isWanted || !mayHaveSearch), isPossible && mayHaveSearch);
    const bool isNewShow = show != std::pair(m_isOnShow, m_hasChoice);
    std::tie(m_isOnShow, m_hasChoice) = show;
    const bool isNewLength = std::exchange(m_lastStep, lastStep) != lastStep;
    if (!m_isOnShow)
        pause();
    if (isNewShow)
        emit showChanged();
    if (isNewShow || isNewLength)
        emit changed();
}

void PlanClock::setWanted(bool isWanted)
{
    // Scrubbing a plain search says nothing of the agents that are set later.
    if ((isWanted || m_hasChoice) && std::exchange(m_isWanted, isWanted) != isWanted)
        followRuns();
}

void PlanClock::seekTo(std::uint64_t tick)
{
    pause();
    m_time = double(tick);
    setWanted(true);
    emit changed();
}

void PlanClock::step(Direction direction)
{
    const double next =
        direction == Direction::Forward ? std::floor(time()) + 1 : std::ceil(time()) - 1;
    seekTo(std::uint64_t(std::clamp<double>(next, 0, m_lastStep)));
}

void PlanClock::aboutToPlay(Direction direction)
{
    // It stops on a step, where each agent is in a cell.
    if (direction == Direction::Paused)
        m_time = std::round(m_time);
    else if (direction == Direction::Forward && time() == m_lastStep)
        m_time = 0;
}

void PlanClock::advance(double ticks)
{
    const bool isAwaited = std::ranges::any_of(m_document.runs().shown(), [](const Track* track) {
        return track->isSearching() && !track->plan();
    });
    if (isAwaited && m_lastStep == 0)
        return;
    m_time = std::clamp<double>(time() + int(direction()) * ticks, 0, m_lastStep);
    if (m_time == (direction() == Direction::Forward ? m_lastStep : 0))
        pause();
    else
        emit changed();
}

} // namespace pathscope
