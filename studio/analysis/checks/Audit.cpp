#include "analysis/checks/Audit.h"

namespace pathscope {

namespace {

constexpr std::uint32_t traitsBeyondCells =
    PATHSCOPE_ORDER_BY_KEY | PATHSCOPE_OWN_COSTS | PATHSCOPE_WAITS | PATHSCOPE_SHORTCUTS;
constexpr KindSet kindsBeyondCells = kinds::keying | kinds::removing | KindSet{EventKind::Link};

Cell cellOrNone(const Nodes& nodes, std::optional<Point> point)
{
    return point ? nodes.geometry().cellAt(*point) : noCell;
}

/// Whether a backward search gives one node two values of h.
bool changesBackwardH(const Run& run)
{
    std::vector<float> firstH(run.nodes().end(), float(graph::unstated));
    bool hasChanged = false;
    run.log().forEach(0, run.log().size(), [&](const Event& event, Position) {
        if (event.kind() != EventKind::GenerateBackward || event.node() >= firstH.size())
            return;
        float& h = firstH[event.node()];
        h = std::isnan(h) ? event.h() : h;
        hasChanged = hasChanged || std::islessgreater(h, event.h());
    });
    return hasChanged;
}

} // namespace

Audit::Audit(const Run& checked)
    : run(checked)
    , nodes(run.nodes())
    , outcome(run.outcome())
    , counts(run.log().countsBefore(run.log().size()))
    , traits(outcome->traits)
    , tolerance(toleranceOf(run.info()))
    , start(cellOrNone(nodes, run.problem().start))
    , goal(cellOrNone(nodes, run.problem().goal))
    , isPlain(nodes.ownCount() == 0 && (traits & traitsBeyondCells) == 0
              && counts.of(kindsBeyondCells) == 0)
    , mayRaiseG(counts.of(kinds::keying) > 0 && !has(PATHSCOPE_EXPANDS_ONCE))
    , mayOmitG(run.info().origin != RunInfo::Origin::Plugin && (traits & everyGTrait) == 0)
    , isForeign(mayOmitG && (traits & foreignNodesTrait) != 0)
    , faults(nodes)
{
    // D* Lite aims at a robot that moves, so values of h from different times cannot be compared.
    if (mayRaiseG && counts.of({EventKind::KeyBackward}) > 0 && changesBackwardH(run))
        traits &= ~unsigned(PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT);
}

bool Audit::isAt(Node node, Cell cell) const
{
    const auto under = nodes.cellUnder(node);
    return under && nodes.geometry().cellAt(*under) == cell;
}

} // namespace pathscope
