#pragma once

#include "render/Crowd.h"
#include "render/SceneStyle.h"
#include "trace/Cursor.h"

namespace pathscope {

/// For the scale bar, the north arrow and the credit on a terrain.
struct Furniture
{
    double textSize = 0;
    std::optional<double> north; ///< in degrees, clockwise from the top; without it, no arrow

    friend bool operator==(const Furniture&, const Furniture&) = default;
};

/// A cell's shorter side, in pixels over the scene's pixel ratio.
inline constexpr double leastCellForLabels = 40;
inline constexpr double leastCellForArrows = 30;

/// Everything that one picture shows. It is a snapshot, safe on any thread.
struct Scene
{
    Problem problem;
    SceneStyle style;
    MomentPointer moment; ///< null for the bare map
    MomentPointer other;  ///< if set, the cells that only one of the two has expanded stand out
    Series::Range heatRange;
    double pixelRatio = 1;               ///< enlarges the least sizes of lines and markers
    std::vector<std::string> layerNames; ///< of all runs on show, which share out the colours
    bool hasDroppedNodes = false;        ///< at any time, as is the next
    bool hasPartlyClosedCells = false;
    Node inspected = noNode;      ///< its shapes show as if it were being expanded
    bool hasUnheatedRuns = false; ///< which lack the values that the heat map shows
    /// Of the runs of `moment` and `other`. They give each the colour that it has in plots.
    std::array<std::size_t, 2> placesOnShow{0, 1};
    std::array<std::string, 2> runNames; ///< of the same two, as the user knows them
    std::optional<Furniture> furniture;
    /// In pixels, for scattered painted cells. Only for a picture that is drawn once, as on paper.
    double leastMark = 0;
    std::optional<Crowd> crowd; ///< if set, it is shown instead of the search

    /// Takes in the heat range, the layers and the looks of a whole run. Scenes that are shown
    /// together take in the same runs, and so share a legend.
    void takeIn(const Series& series);
    void takeIn(const PlanStudy& study);

    /// Null unless there is a search of the map's size to show.
    const SearchState* state() const;
    /// Whether it shows more of a search than its path.
    bool showsSearch() const { return state() && !style.isRouteOnly; }
    /// Whether it marks the node that is being expanded.
    bool showsCurrent() const;
    /// Whether any picture of the cell depends on more than its look.
    bool showsValues() const
    {
        return style.labels || style.arrows || style.heatMap != HeatMap::None;
    }
    bool showsLabelsAt(double cellSide) const
    {
        return style.labels && showsSearch() && cellSide / pixelRatio >= leastCellForLabels;
    }
    /// Whether lines need a rim to stand out from the ground.
    bool hasBusyGround() const;
    bool hasRealNodes() const { return state() && state()->nodes().hasRealPoints(); }
    /// False on the stand-in map of a trace whose nodes are not cells.
    bool hasCells() const;

    /// Null unless `moment` is of a robot's walk.
    const WalkState* walk() const
    {
        return state() && state()->walk() ? &*state()->walk() : nullptr;
    }
    /// Those of `other` and `moment` that are of walks on this map, in that order.
    std::vector<const Moment*> walks() const;
    bool hasFog() const;
    /// As a robot believes it to be, if there is one.
    const Map& searchedMap() const
    {
        return walk() ? walk()->surroundings().belief() : problem.map;
    }
    /// The problem's map, with the changes that have come by the time on show.
    Map mapNow() const;

    /// Where the solution that it shows stays for a step.
    std::vector<RealPoint> waits() const;

    /// Nothing if the layer with this text id is hidden.
    std::optional<QRgb> colourOfLayer(std::uint32_t textId) const;
};

/// Where a path of this outcome's search stays for a step. Only one that may wait does: others
/// repeat a place when they turn on the spot, say.
std::vector<RealPoint> waitsOn(const std::vector<RealPoint>& path, const Outcome& outcome);

/// Whether Scene::takeIn() would learn anything of this run.
bool needsSeries(const SceneStyle& style, const Run& run);

/// Each once, in order.
void addLayerNames(std::vector<std::string>& names, const Series& series);
/// Likewise for the ids of the heat maps of its numeric fields.
void addHeatIds(std::vector<std::string>& ids, const Series& series);

} // namespace pathscope
