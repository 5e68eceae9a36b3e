#include "trace/Run.h"

namespace pathscope {

RunPointer bareRun(const Problem& problem)
{
    auto run = std::make_shared<Run>(problem, RunInfo());
    run->finish({.status = Status::Stopped});
    return run;
}

const WalkState& Run::walkAtFirst() const
{
    std::call_once(m_walkIsMade, [this] { m_walkAtFirst.emplace(m_problem); });
    return *m_walkAtFirst;
}

bool Run::isFornax() const
{
    return m_log.countsBefore(m_log.size()).of({EventKind::Visit, EventKind::Symbol}) > 0;
}

Position Run::numberOfEvent(Position index) const
{
    if (!isTrace())
        return index;
    KindSet attached = kinds::settingAField;
    if ((outcome()->traits & foreignNodesTrait) != 0)
        attached = attached | KindSet{EventKind::Draw};
    return index - m_log.countsBefore(std::min(index + 1, m_log.size())).of(attached);
}

std::shared_ptr<const Outcome> Run::outcome() const
{
    const std::scoped_lock lock(m_mutex);
    return m_outcome;
}

std::shared_ptr<const Plan> Run::plan() const
{
    const std::shared_ptr<const Outcome> owner = outcome();
    return owner->plan ? std::shared_ptr<const Plan>(owner, &*owner->plan) : nullptr;
}

void Run::finish(Outcome outcome)
{
    const EventCounts counts = m_log.countsBefore(m_log.size());
    outcome.expanded = counts.of(kinds::expanding);
    outcome.generated = counts.of(kinds::generating);
    const std::scoped_lock lock(m_mutex);
    m_improvements = outcome.improvements;
    m_outcome = std::make_shared<Outcome>(std::move(outcome));
}

Result<Event> Run::addShape(const Shape& shape)
{
    return m_shapes.add(shape).map(
        [&](std::uint32_t id) { return Event::detail(EventKind::Draw, shape.node, 0, id); });
}

void Run::addImprovement(Improvement improvement)
{
    const std::scoped_lock lock(m_mutex);
    m_improvements.add(std::move(improvement));
}

std::optional<Improvement> Run::improvement(std::uint32_t number) const
{
    const std::scoped_lock lock(m_mutex);
    const std::vector<Improvement>& all = m_improvements.all();
    return number > 0 && number <= all.size() ? std::optional(all[number - 1]) : std::nullopt;
}

std::shared_ptr<const Route> Run::bestRouteAmong(std::uint32_t count) const
{
    const std::scoped_lock lock(m_mutex);
    const std::vector<Improvement>& all = m_improvements.all();
    const Improvement* best = nullptr;
    for (const Improvement& one : std::span(all).first(std::min<std::size_t>(count, all.size())))
        best = one.route && (!best || one.cost <= best->cost) ? &one : best;
    return best ? best->route : nullptr;
}

Improvements Run::improvements() const
{
    const std::scoped_lock lock(m_mutex);
    return m_improvements;
}

std::uint32_t Run::addText(std::string text)
{
    const std::scoped_lock lock(m_mutex);
    m_texts.push_back(std::move(text));
    return std::uint32_t(m_texts.size() - 1);
}

std::string Run::text(std::uint32_t id) const
{
    const std::scoped_lock lock(m_mutex);
    return id < m_texts.size() ? m_texts[id] : std::string();
}

std::vector<std::string> Run::texts() const
{
    const std::scoped_lock lock(m_mutex);
    return m_texts;
}

void Run::addOutput(std::string_view printed, Position position)
{
    const std::scoped_lock lock(m_mutex);
    m_printout.add(printed, position);
    m_printedBytes += printed.size();
}

Printout Run::printout() const
{
    const std::scoped_lock lock(m_mutex);
    return m_printout;
}

} // namespace pathscope
