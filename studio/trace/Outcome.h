#pragma once

#include "grid/Plan.h"
#include "trace/Improvements.h"

namespace pathscope {

enum class Status { Running, Solved, NoPath, Flooded, Stopped, Crashed, InvalidPath };

/// As in JSON and CSV, such as "no-path".
std::string_view idOf(Status status);
std::optional<Status> statusOfId(std::string_view id);
/// In the user's language.
std::string nameOf(Status status);

/// Among the traits of a trace that is opened without its map: that map had costs of its own, so
/// nothing can be known of a step's.
inline constexpr std::uint32_t unknownCostsTrait = 1U << 31;
/// Among the traits of a plugin's trace: every event gave a g, so one that is NaN is a fault.
inline constexpr std::uint32_t everyGTrait = 1U << 30;
/// Among the traits of another tool's trace whose nodes are not cells: their labels are its ids,
/// and their fields hold its coordinates.
inline constexpr std::uint32_t foreignNodesTrait = 1U << 24;

/// One of a plugin's own measures.
struct Measurement
{
    /// Begins the name of one that was taken while preparing.
    static constexpr std::string_view preparing = "prepare_";
    /// The name of what a solution is said to cost, where that has no route on the map.
    static constexpr std::string_view statedCost = "stated_cost";

    std::string name;
    double value = 0;
};

/// How a search ended.
struct Outcome
{
    Status status = Status::Running;
    std::string message;        ///< why it stopped, crashed or is invalid
    std::optional<Route> route; ///< checked and costed by us
    std::uint32_t traits = 0;   ///< PathscopeTrait bits, under the parameters it ran with
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::optional<double> searchSeconds;
    std::optional<double> prepareSeconds;
    std::vector<std::string> notices;
    Improvements improvements;
    std::vector<Measurement> measures;
    bool wasStopped = false; ///< and yet it is solved, by its best improvement
    /// The most resident memory during a timed search, and what preparing left. Neither counts what
    /// a plugin's process held before it prepared.
    std::optional<double> peakBytes;
    std::optional<double> prepareBytes;
    /// On a changing map, cells that made no answer: a plan that was refused, or a walk that ended
    /// short of the goal. Projects do not keep them, since a walk's events have them too.
    std::vector<Point> attempt;
    /// Of many agents, in place of a route. One that has faults is kept, as an invalid path.
    std::optional<Plan> plan;

    bool has(PathscopeTrait trait) const { return (traits & trait) != 0; }
    /// Whether the map alone tells which paths exist for it, and what they cost.
    bool followsTheMap() const { return !has(PATHSCOPE_OWN_COSTS) && !has(PATHSCOPE_WAITS); }
    /// Whether the algorithm has an answer: a path, or that there is none.
    bool isComplete() const
    {
        return status == Status::Solved || status == Status::NoPath || status == Status::Flooded;
    }

    std::optional<double> measure(std::string_view name) const;
    /// That of its route or its legal plan, or else the stated one.
    std::optional<double> cost() const;

    void end(Status how, std::string why)
    {
        status = how;
        message = std::move(why);
    }

    /// Ends with what an algorithm returned. An empty path means that it found none, unless it has
    /// a cost of its own: a puzzle has no place on the map.
    void endWithPath(const ClaimedPath& path, const CostModel& model, Point start,
                     std::optional<Point> goal);
    /// Ends with the plan that an algorithm returned, once that is checked. One without paths means
    /// that it found none.
    void endWithPlan(Plan claimed, const Map& map, std::span<const Agent> agents);
    /// If it was stopped and has a legal improvement, makes the best one its answer.
    void settleForBest();
};

/// Checks and costs a path, as Outcome::endWithPath() does. The rest is left to the caller.
Improvement improvementOf(const ClaimedPath& path, const CostModel& model, Point start,
                          std::optional<Point> goal, std::uint32_t traits);

} // namespace pathscope
