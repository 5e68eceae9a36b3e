#include "cli/SavedView.h"

#include "render/StyleJson.h"

namespace pathscope::cli {

void SavedView::define(CLI::App& app, ExportSettings& settings)
{
    app.get_option("--heat")->each([this](const std::string&) { m_takesHeat = false; });
    app.add_flag_function(
        "--difference,!--no-difference",
        [&](std::int64_t number) {
            leaveOutDifference();
            if (number > 0)
                settings.difference = number - 1;
        },
        "The cells that only one of two runs has expanded; =N sets run N against run 1");
    app.add_flag("--saved-view,!--no-saved-view", m_isUsed,
                 "Start from a project's heat map, layers and difference (default: on)");
}

void SavedView::applyTo(ExportSettings& settings, const Project& project) const
{
    if (!m_isUsed)
        return;
    SceneStyle saved;
    restoreStyle(saved, project.view);
    SceneStyle& style = settings.style;
    if (m_takesHeat)
        style.chooseHeat(saved.heatId());
    style.isRouteOnly = style.isRouteOnly || saved.isRouteOnly;
    if (style.chosenAgents.empty())
        std::ranges::copy_if(saved.chosenAgents, std::back_inserter(style.chosenAgents),
                             [&](int agent) { return agent < std::ssize(project.problem.agents); });
    style.hiddenLayers |= saved.hiddenLayers;
    for (const auto& [name, choice] : saved.pluginLayers) {
        LayerChoice& given = style.pluginLayers[name];
        given = {given.isHidden || choice.isHidden, given.colour ? given.colour : choice.colour};
    }
    if (m_takesDifference && project.view["difference"].toBool() && project.runs.size() > 1)
        settings.difference =
            std::min(std::size_t(project.view["activePane"].toInteger()), project.runs.size() - 1);
}

} // namespace pathscope::cli
