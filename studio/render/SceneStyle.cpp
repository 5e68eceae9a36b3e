#include "render/SceneStyle.h"

#include "base/Strings.h"
#include "base/Text.h"

#include <span>

namespace pathscope {

namespace {

constexpr std::string_view fieldPrefix = "field:";
constexpr std::string_view layerPrefix = "layer:";

std::optional<std::size_t> placeAmong(std::span<const std::string_view> ids, std::string_view id)
{
    const auto index = std::size_t(std::ranges::find(ids, lowered(id)) - ids.begin());
    return index < ids.size() ? std::optional(index) : std::nullopt;
}

} // namespace

std::string nameOf(MapLayer layer)
{
    return std::array{Text::tr("Relief"),       Text::tr("Contours"), Text::tr("Land cover"),
                      Text::tr("Roads"),        Text::tr("In sight"), Text::tr("Too steep"),
                      Text::tr("Plugin layers")}[std::size_t(layer)];
}

LayerChoice SceneStyle::choiceOf(const std::string& layer) const
{
    const auto found = pluginLayers.find(layer);
    return found == pluginLayers.end() ? LayerChoice() : found->second;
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
    return std::array{
        Text::tr("No heat map"), Text::tr("Cost so far, g"),  Text::tr("Estimate, h"),
        Text::tr("Total, f"),    Text::tr("Expansion order"), Text::tr("Times expanded"),
        style.heatField}[std::size_t(style.heatMap)];
}

} // namespace pathscope
