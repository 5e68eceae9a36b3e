#pragma once

#include "analysis/checks/FaultList.h"
#include "trace/Run.h"

namespace pathscope {

/// Which way a search runs.
enum class Course { Forward, Backward };

/// What all the checks of one run share: what the run is held to, and the faults so far.
struct Audit
{
    explicit Audit(const Run& checked);

    bool has(PathscopeTrait trait) const { return (traits & trait) != 0; }
    bool exceeds(double value, double bound) const
    {
        return value > bound + tolerance * std::abs(bound);
    }
    /// False if either is NaN, which proves nothing.
    bool differs(double a, double b) const { return exceeds(a, b) || exceeds(b, a); }
    /// False if either is NaN, too.
    bool agrees(double a, double b) const
    {
        return !std::isnan(a) && !std::isnan(b) && !differs(a, b);
    }

    /// The cell where a search begins, and the one that it looks for. Either may be noCell.
    Cell originOf(Course course) const { return course == Course::Forward ? start : goal; }
    Cell targetOf(Course course) const { return course == Course::Forward ? goal : start; }
    /// Whether the node is that cell, or has its place in it.
    bool isAt(Node node, Cell cell) const;
    bool isAtOrNowhere(Node node, Cell cell) const
    {
        return isAt(node, cell) || !nodes.placeOf(node);
    }

    Position lastEvent() const { return lastEventOf(run.log()); }

    const Run& run;
    const Nodes& nodes;
    std::shared_ptr<const Outcome> outcome;
    EventCounts counts;
    std::uint32_t traits;
    double tolerance;
    Cell start;
    Cell goal;
    /// It has only cells, at the map's costs, and neither keys, removals nor reported links.
    bool isPlain;
    /// It may take back what it said of a node, as LPA* does when a cost has gone up.
    bool mayRaiseG;
    /// It comes from a program or another tool's trace, where a g that is left out is NaN.
    bool mayOmitG;
    /// It is another tool's trace of nodes, which need not tell where each came from.
    bool isForeign;
    FaultList faults;
};

inline Course courseOf(const Event& event)
{
    return kinds::backward.contains(event.kind()) ? Course::Backward : Course::Forward;
}

} // namespace pathscope
