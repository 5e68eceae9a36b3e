#include "render/SceneStyle.h"

#include "base/LocalNames.h"
#include "base/Strings.h"

#include <span>

namespace pathscope {

namespace {

constexpr std::string_view fieldPrefix = "field:";
constexpr std::string_view layerPrefix = "layer:";
constexpr std::string_view agentPrefix = "agent "; ///< of a layer that has that agent's colour

std::optional<std::size_t> placeAmong(std::span<const std::string_view> ids, std::string_view id)
{
    const auto index = std::size_t(std::ranges::find(ids, lowered(id)) - ids.begin());
    return index < ids.size() ? std::optional(index) : std::nullopt;
}

/// FNV-1a, from a start at which no two layers of the bundled plugins want the same colour.
std::size_t hashOfLayer(std::string_view name)
{
    std::uint32_t hash = 38'652;
    for (const char letter : name)
        hash = (hash ^ std::uint8_t(letter)) * 16'777'619U;
    return hash >> 16;
}

/// Each name has a favourite among the colours, and so keeps it whatever else is on show. Where
/// names have the same one, the later takes a colour that is free.
std::size_t colourNumberOf(const std::string& layer, std::span<const std::string> onShow,
                           std::size_t colourCount)
{
    const auto favouriteOf = [&](const std::string& name) {
        return hashOfLayer(name) % colourCount;
    };
    std::vector<const std::string*> owners(colourCount);
    std::vector<const std::string*> displaced;
    for (const std::string& name : onShow.first(std::min(onShow.size(), colourCount))) {
        if (const std::string*& owner = owners[favouriteOf(name)]; owner)
            displaced.push_back(&name);
        else
            owner = &name;
    }
    for (const std::string* name : displaced) {
        std::size_t number = favouriteOf(*name);
        while (owners[number])
            number = (number + 1) % colourCount;
        if (*name == layer)
            return number;
        owners[number] = name;
    }
    return favouriteOf(layer);
}

} // namespace

std::string nameOf(MapLayer layer)
{
    return std::array{Text::tr("Relief"),     Text::tr("Contours"),
                      Text::tr("Land cover"), Text::tr("Roads"),
                      Text::tr("In sight"),   Text::tr("Too steep"),
                      Text::tr("Scale bar"),  Text::tr("Plugin layers"),
                      Text::tr("Goals"),      Text::tr("Trails and paths"),
                      Text::tr("Numbers")}[std::size_t(layer)];
}

bool appliesTo(MapLayer layer, const Problem& problem)
{
    if (layer < MapLayer::Plugin)
        return problem.map.terrain.has_value();
    return layer == MapLayer::Plugin || problem.hasAgents();
}

LayerChoice SceneStyle::choiceOf(const std::string& layer) const
{
    const auto found = pluginLayers.find(layer);
    return found == pluginLayers.end() ? LayerChoice() : found->second;
}

QRgb SceneStyle::colourOf(const std::string& layer, const std::vector<std::string>& onShow) const
{
    const std::span<const QRgb> colours = layerColours(*theme);
    const auto agent = layer.starts_with(agentPrefix)
                           ? parseNumber<std::uint16_t>(layer.substr(agentPrefix.size()))
                           : std::nullopt;
    const QRgb colour = choiceOf(layer).colour.value_or(
        agent ? colourOfAgent(*agent, *theme)
              : colours[colourNumberOf(layer, onShow, colours.size())]);
    return theme->isGrey() ? greyOf(qGray(colour)) : colour;
}

std::string SceneStyle::heatId() const
{
    return heatMap == HeatMap::Field ? heatIdOf(heatField)
                                     : std::string(heatMapIds[std::size_t(heatMap)]);
}

void SceneStyle::chooseHeat(std::string_view id)
{
    const auto index = placeAmong(heatMapIds, id);
    heatMap = index ? HeatMap(*index) : HeatMap::Field;
    heatField = index ? "" : id.substr(id.starts_with(fieldPrefix) ? fieldPrefix.size() : 0);
}

void SceneStyle::hide(std::string_view ids)
{
    if (ids.starts_with(layerPrefix)) {
        pluginLayers[std::string(ids.substr(layerPrefix.size()))].isHidden = true;
        return;
    }
    for (const std::string_view id : split(ids, ",")) {
        if (const auto index = placeAmong(mapLayerIds, id))
            setShown(MapLayer(*index), false);
        else
            pluginLayers[std::string(id)].isHidden = true;
    }
}

std::string heatIdOf(const std::string& field)
{
    const bool isUnclear =
        field.empty() || field.starts_with(fieldPrefix) || placeAmong(heatMapIds, field);
    return isUnclear ? std::string(fieldPrefix) + field : field;
}

std::string hidingIdOf(const std::string& layer)
{
    const bool isUnclear = layer.empty() || layer.starts_with(layerPrefix)
                           || layer.find(',') != std::string::npos
                           || placeAmong(mapLayerIds, layer);
    return isUnclear ? std::string(layerPrefix) + layer : layer;
}

std::string nameOfHeat(std::string_view id)
{
    SceneStyle style;
    style.chooseHeat(id);
    return std::array{Text::tr("No heat map"),     Text::tr("Cost so far, g"),
                      Text::tr("Estimate, h"),     Text::tr("Total, f"),
                      Text::tr("Expansion order"), Text::tr("Times expanded"),
                      Text::tr("Traffic"),         Text::tr("Waiting"),
                      localName(style.heatField)}[std::size_t(style.heatMap)];
}

} // namespace pathscope
