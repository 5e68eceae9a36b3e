#pragma once

#include "grid/CostModel.h"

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

    bool has(PathscopeTrait trait) const { return (traits & trait) != 0; }
    /// Whether the algorithm did its whole job, with or without a path.
    bool isComplete() const
    {
        return status == Status::Solved || status == Status::NoPath || status == Status::Flooded;
    }

    void end(Status how, std::string why)
    {
        status = how;
        message = std::move(why);
    }

    /// Ends with what an algorithm returned. An empty path means that it found none.
    void endWithPath(std::span<const Point> path, const CostModel& model, Point start,
                     std::optional<Point> goal);
};

} // namespace pathscope
