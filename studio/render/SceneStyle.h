// What the user has chosen to see, and the names that those choices have in files and commands.
#pragma once

#include "grid/Problem.h"
#include "render/Theme.h"

#include <array>
#include <map>
#include <optional>
#include <string>

namespace pathscope {

/// Field has no id of its own, and goes by the field's name.
enum class HeatMap { None, G, H, F, Order, Expansions, Traffic, Waiting, Field };
inline constexpr std::array<std::string_view, 8> heatMapIds{
    "none", "g", "h", "f", "order", "expansions", "traffic", "waiting"};

constexpr bool isOfPlans(HeatMap heatMap)
{
    return heatMap == HeatMap::Traffic || heatMap == HeatMap::Waiting;
}

enum class MapLayer {
    Relief,
    Contours,
    Cover,
    Roads,
    Sight,
    Steep,
    Scale,
    Plugin,
    Goals,
    Trails,
    Numbers
};
inline constexpr std::array<std::string_view, 11> mapLayerIds{
    "relief", "contours", "cover", "roads",  "sight",  "steep",
    "scale",  "plugin",   "goals", "trails", "numbers"};

/// Whether a picture of this problem can have it.
bool appliesTo(MapLayer layer, const Problem& problem);

/// In the user's language.
std::string nameOf(MapLayer layer);

/// For one of the layers that a plugin paints or draws in.
struct LayerChoice
{
    bool isHidden = false;
    std::optional<QRgb> colour; ///< instead of the theme's

    friend bool operator==(const LayerChoice&, const LayerChoice&) = default;
};

struct SceneStyle
{
    const Theme* theme = &themes().front();
    HeatMap heatMap = HeatMap::None;
    bool labels = false; ///< g, h and f in the cells, where they fit
    bool arrows = false; ///< towards each cell's parent, where they fit
    unsigned hiddenLayers = 0;
    std::string heatField; ///< under HeatMap::Field
    /// By name, so that they hold for any run.
    std::map<std::string, LayerChoice> pluginLayers;
    bool pathSoFar = true;    ///< with the node at its end; they flicker in a fast video
    bool isRouteOnly = false; ///< the map and the path, with nothing else of the search
    /// These stand out with their whole paths, and a camera follows the first.
    std::vector<int> chosenAgents;

    bool shows(MapLayer layer) const { return (hiddenLayers >> unsigned(layer) & 1U) == 0; }
    void setShown(MapLayer layer, bool shown)
    {
        hiddenLayers =
            (hiddenLayers & ~(1U << unsigned(layer))) | unsigned(!shown) << unsigned(layer);
    }

    LayerChoice choiceOf(const std::string& layer) const;
    bool shows(const std::string& layer) const
    {
        return !isRouteOnly && shows(MapLayer::Plugin) && !choiceOf(layer).isHidden;
    }
    /// `onShow` are the layers of all the runs on show.
    QRgb colourOf(const std::string& layer, const std::vector<std::string>& onShow) const;

    /// One of heatMapIds, or else a field's name.
    std::string heatId() const;
    void chooseHeat(std::string_view id);

    /// Takes a list of mapLayerIds and names of a plugin's layers, or one hidingIdOf().
    void hide(std::string_view ids);

    friend bool operator==(const SceneStyle&, const SceneStyle&) = default;
};

/// These are the name itself, or have a prefix where that would be taken for something else.
std::string heatIdOf(const std::string& field);
std::string hidingIdOf(const std::string& layer);

/// In the user's language, unless it is a field's.
std::string nameOfHeat(std::string_view id);

} // namespace pathscope
