#include "render/StyleJson.h"

#include <QJsonArray>

namespace pathscope {

namespace {

QJsonObject toJson(const std::map<std::string, LayerChoice>& choices)
{
    QJsonObject layers;
    for (const auto& [name, choice] : choices) {
        QJsonObject layer{{"shown", !choice.isHidden}};
        if (choice.colour)
            layer["colour"] = QColor(*choice.colour).name();
        layers[QString::fromStdString(name)] = layer;
    }
    return layers;
}

std::map<std::string, LayerChoice> layerChoicesOf(const QJsonObject& layers)
{
    std::map<std::string, LayerChoice> choices;
    for (const QString& name : layers.keys()) {
        const QColor colour = QColor::fromString(layers[name]["colour"].toString());
        choices[name.toStdString()] = {!layers[name]["shown"].toBool(true),
                                       colour.isValid() ? std::optional(colour.rgb())
                                                        : std::nullopt};
    }
    return choices;
}

} // namespace

void describeStyle(const SceneStyle& style, QJsonObject& view)
{
    QJsonObject layers;
    for (std::size_t layer = 0; layer < mapLayerIds.size(); ++layer)
        layers[QString::fromUtf8(mapLayerIds[layer])] = style.shows(MapLayer(layer));
    view.insert("layers", layers);
    view.insert("heatMap", QString::fromStdString(style.heatId()));
    if (!style.pluginLayers.empty())
        view.insert("pluginLayers", toJson(style.pluginLayers));
    view.insert("labels", style.labels);
    view.insert("arrows", style.arrows);
    view.insert("routeOnly", style.isRouteOnly);
    QJsonArray agents;
    std::ranges::copy(style.chosenAgents, std::back_inserter(agents));
    if (!agents.isEmpty())
        view.insert("chosenAgents", agents);
}

void restoreStyle(SceneStyle& style, const QJsonObject& view)
{
    if (view["heatMap"].isString())
        style.chooseHeat(view["heatMap"].toString().toStdString());
    if (view.contains("layers"))
        style.pluginLayers = layerChoicesOf(view["pluginLayers"].toObject());
    style.labels = view["labels"].toBool(style.labels);
    style.arrows = view["arrows"].toBool(style.arrows);
    style.isRouteOnly = view["routeOnly"].toBool();
    style.chosenAgents.clear();
    for (const QJsonValue agent : view["chosenAgents"].toArray())
        style.chosenAgents.push_back(std::max(agent.toInt(), 0));
    for (std::size_t layer = 0; layer < mapLayerIds.size(); ++layer)
        style.setShown(MapLayer(layer),
                       view["layers"][QString::fromUtf8(mapLayerIds[layer])].toBool(
                           style.shows(MapLayer(layer))));
}

} // namespace pathscope
