#include "trace/WalkState.h"

#include "trace/Shapes.h"

namespace pathscope {

WalkState::WalkState(const Problem& problem)
    : m_surroundings(problem)
    , m_start(problem.start.value_or(Point()))
{}

void WalkState::apply(const Event& event, Position index, const std::function<void(Point)>& notice)
{
    const Map& map = m_surroundings.truth();
    const Point cell = map.geometry().pointOf(event.node());
    if (!map.contains(cell))
        return;
    switch (event.kind()) {
    case EventKind::Move:
        m_trail.add(cell);
        break;
    case EventKind::MapChange:
        m_surroundings.change(cell, std::min(Tile(event.tile()), Tile::Tree));
        break;
    case EventKind::See:
        for (int x = cell.x; x < std::min(cell.x + event.cellCount(), map.width()); ++x) {
            if (m_surroundings.see({x, cell.y}) && notice)
                notice({x, cell.y});
        }
        break;
    case EventKind::Replan:
        ++m_searchCount;
        m_isSearching = true;
        break;
    case EventKind::Answer:
        m_isSearching = false;
        m_answerAt = index;
        m_planCost = event.planCost();
        break;
    default:
        break;
    }
}

std::vector<RealPoint> WalkState::plan(const EventLog& log) const
{
    std::vector<RealPoint> corners;
    for (Position index = m_answerAt; index > 0 && log[index - 1].kind() == EventKind::Waypoint;
         --index) {
        if (isDrawable(log[index - 1].waypoint()))
            corners.push_back(log[index - 1].waypoint());
    }
    std::ranges::reverse(corners);
    return corners;
}

std::string nameOfSearch(std::uint64_t replans, int time)
{
    return replans == 0 ? Text::tr("the first plan")
                        : Text::tr("replan {0}, at time step {1}", replans, time);
}

} // namespace pathscope
