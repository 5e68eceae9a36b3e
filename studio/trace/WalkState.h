#pragma once

#include "base/SharedList.h"
#include "grid/Surroundings.h"
#include "trace/EventLog.h"

#include <functional>

namespace pathscope {

/// A robot's walk as it stood after some number of events. A value, cheap to copy.
class WalkState
{
public:
    explicit WalkState(const Problem& problem);

    /// Takes kinds::ofTheWalk. `notice` gets each cell whose sight alters what the robot believes.
    void apply(const Event& event, Position index, const std::function<void(Point)>& notice = {});

    const Surroundings& surroundings() const { return m_surroundings; }
    /// Where the robot stood at each time step so far. Empty before the walk begins.
    const SharedList<Point>& trail() const { return m_trail; }
    Point robot() const { return m_trail.empty() ? m_start : m_trail.back(); }
    int time() const { return std::max(int(m_trail.size()) - 1, 0); }
    /// How many searches have begun. All but the first are replans.
    std::uint64_t searchCount() const { return m_searchCount; }
    bool isSearching() const { return m_isSearching; }

    /// The corners of the last answer, from where the robot stood then. During a search, that is
    /// the plan which is being replaced.
    std::vector<RealPoint> plan(const EventLog& log) const;
    /// As in Event::planCost(). Nothing before the first answer.
    std::optional<double> planCost() const { return m_planCost; }

    std::size_t bytesReplacedSince(const WalkState& earlier) const
    {
        return m_surroundings.bytesReplacedSince(earlier.m_surroundings);
    }

private:
    Surroundings m_surroundings;
    Point m_start;
    SharedList<Point> m_trail;
    std::uint64_t m_searchCount = 0;
    bool m_isSearching = false;
    Position m_answerAt = 0;
    std::optional<double> m_planCost;
};

/// For a message, by how many replans there have been with it.
std::string nameOfSearch(std::uint64_t replans, int time);

/// The names of the measures that every walk has. The last is only in timed ones.
namespace walking {
inline constexpr std::string_view steps = "time_steps";
inline constexpr std::string_view walked = "walked";
inline constexpr std::string_view replans = "replans";
inline constexpr std::string_view longestReplan = "longest_replan_seconds";
} // namespace walking

} // namespace pathscope
