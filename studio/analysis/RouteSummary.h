// What a route comes to. Lengths are on the level, between the centres of cells.
#pragma once

#include "base/Json.h"
#include "trace/EventLog.h"
#include "trace/Outcome.h"

namespace pathscope {

struct RoutePoint
{
    Point cell;
    RealPoint place;     ///< the centre of the cell, unless the route has real coordinates
    double distance = 0; ///< from the start, as is the cost, which is the map's
    double height = 0;
    double cost = 0;
    int time = 0; ///< the step at which it is reached; a robot may have waited before
};

/// What does not apply to the map is left empty.
struct RouteSummary
{
    struct Share
    {
        std::string name;
        double amount = 0;
    };

    bool isInMetres = false; ///< or else in cells
    std::string costUnit;    ///< "s", or empty
    double length = 0;
    std::optional<double> ascent;
    std::optional<double> descent;
    std::optional<double> steepestStep;  ///< in degrees, up or down
    std::optional<double> exposedLength; ///< of the steps into cells that are seen
    /// Road, slope, terrain and visibility, and what a search's own costs add, which come to the
    /// cost.
    std::vector<Share> costByTerm;
    /// The longest first. Half of a step is on the ground of each of its ends.
    std::vector<Share> distanceByGround;
};

/// The outcome has a route. A walk with scheduled changes needs its log, which tells the map that
/// each step was made on.
std::vector<RoutePoint> profileOf(const Problem& problem, const Outcome& outcome,
                                  const EventLog* log = nullptr);
RouteSummary summaryOf(const Problem& problem, const Outcome& outcome,
                       const EventLog* log = nullptr);

/// Every key is always there.
Json toJson(const RouteSummary& summary);

} // namespace pathscope
