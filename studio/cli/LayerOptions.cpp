#include "cli/LayerOptions.h"

#include "base/Strings.h"

#include <fmt/ranges.h>

namespace pathscope::cli {

namespace {

Result<> chooseLayerColour(SceneStyle& style, const std::string& text)
{
    const std::size_t sign = text.rfind('=');
    const QColor colour = sign == std::string::npos
                              ? QColor()
                              : QColor::fromString(QString::fromStdString(text.substr(sign + 1)));
    if (!colour.isValid())
        return fail(fmt::format("{} is not a layer and a colour, as in graph=#d9600f or graph=teal",
                                excerpt(text)));
    style.pluginLayers[text.substr(0, sign)].colour = colour.rgb();
    return {};
}

Result<> checkIsAmong(const std::vector<std::string>& names, const std::string& name,
                      const char* option)
{
    if (std::ranges::count(names, name) > 0)
        return {};
    return fail(fmt::format("{}: {}", option,
                            names.empty()
                                ? "no run has a layer, so there is none called " + excerpt(name)
                                : Text::tr("{0} is not one of {1}", excerpt(name), joined(names))));
}

} // namespace

void defineLayerOptions(CLI::App& app, SceneStyle& style)
{
    addOption(app, "--heat", "NAME",
              fmt::format("A heat map: {}, or a numeric field", fmt::join(heatMapIds, ", ")),
              [&](const std::string& text) {
                  style.chooseHeat(text);
                  return Result<>();
              });
    addOption(
        app, "--hide", "NAME",
        fmt::format("Layers to leave out: {}, or a plugin's by name", fmt::join(mapLayerIds, ", ")),
        [&](const std::string& text) {
            style.hide(text);
            return Result<>();
        });
    app.add_flag("--route-only", style.isRouteOnly, "The map and the path, without the search");
    addOption(app, "--layer-colour", "NAME=COLOUR",
              "The colour of a plugin's layer, as #RRGGBB or a name; may be repeated",
              [&](const std::string& text) { return chooseLayerColour(style, text); });
}

Result<> checkLayerOptions(const SceneStyle& style, const std::vector<RunPointer>& runs,
                           const Task& task)
{
    if (style.heatMap != HeatMap::Field && style.pluginLayers.empty())
        return {};
    std::vector<std::string> heatIds(heatMapIds.begin(), heatMapIds.end());
    std::vector<std::string> layers;
    for (const RunPointer& run : runs) {
        const Series series = SeriesBuilder(run).update(task);
        addHeatIds(heatIds, series);
        addLayerNames(layers, series);
    }
    PATHSCOPE_TRY(task.proceed());
    PATHSCOPE_TRY(checkIsAmong(heatIds, style.heatId(), "--heat"));

    std::vector<std::string> hidingIds(mapLayerIds.begin(), mapLayerIds.end());
    std::ranges::transform(layers, std::back_inserter(hidingIds), hidingIdOf);
    for (const auto& [name, choice] : style.pluginLayers)
        PATHSCOPE_TRY(choice.isHidden ? checkIsAmong(hidingIds, hidingIdOf(name), "--hide")
                                      : checkIsAmong(layers, name, "--layer-colour"));
    return {};
}

} // namespace pathscope::cli
