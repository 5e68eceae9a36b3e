#pragma once

#include "analysis/Series.h"
#include "render/Theme.h"
#include "trace/Cursor.h"

namespace pathscope {

enum class HeatMap { None, G, H, F, Order, Expansions };
inline constexpr std::array<std::string_view, 6> heatMapIds{"none", "g",     "h",
                                                            "f",    "order", "expansions"};

enum class MapLayer { Relief, Contours, Cover, Roads, Sight, Steep, Plugin };
inline constexpr std::array<std::string_view, 7> mapLayerIds{"relief", "contours", "cover", "roads",
                                                             "sight",  "steep",    "plugin"};

/// In the user's language.
std::string nameOf(HeatMap heatMap);
std::string nameOf(MapLayer layer);

struct SceneStyle
{
    const Theme* theme = &themes().front();
    HeatMap heatMap = HeatMap::None;
    bool labels = false; ///< g, h and f in the cells, where they fit
    bool arrows = false; ///< towards each cell's parent, where they fit
    unsigned hiddenLayers = 0;

    bool shows(MapLayer layer) const { return (hiddenLayers >> unsigned(layer) & 1U) == 0; }
    void setShown(MapLayer layer, bool shown)
    {
        hiddenLayers =
            (hiddenLayers & ~(1U << unsigned(layer))) | unsigned(!shown) << unsigned(layer);
    }

    friend bool operator==(const SceneStyle&, const SceneStyle&) = default;
};

/// Everything that one picture shows. It is a snapshot, safe on any thread.
struct Scene
{
    Problem problem;
    SceneStyle style;
    MomentPointer moment; ///< null for the bare map
    MomentPointer other;  ///< if set, the cells that only one of the two has expanded stand out
    Series::Range heatRange;
    double pixelRatio = 1; ///< enlarges the least sizes of lines and markers

    /// Null unless there is a search of the map's size to show.
    const SearchState* state() const;
    /// Whether any picture of the cell depends on more than its look.
    bool showsValues() const
    {
        return style.labels || style.arrows || style.heatMap != HeatMap::None;
    }
    /// NaN where there is none.
    double heatOf(Look look, const NodeRecord& record) const;
};

Series::Range heatRangeOf(HeatMap heatMap, const Series& series);

} // namespace pathscope
