#include "ui/files/OnScreen.h"

#include "analysis/TreeQueries.h"
#include "document/Names.h"

namespace pathscope {

std::vector<RunId> OnScreen::runIds() const
{
    std::vector<RunId> ids;
    for (const Track* track : document.runs().shown()) {
        if (track->run())
            ids.push_back(track->id());
    }
    return ids;
}

ExportSettings OnScreen::settings(MediaFormat format) const
{
    ExportSettings settings{.format = format,
                            .alignsByProgress = playback.alignsByProgress(),
                            .view = partInView,
                            .style = view.style(),
                            .showsRulers = view.showsRulers()};
    if (isOfPlans(settings.style.heatMap) != playback.plans().isOnShow())
        settings.style.chooseHeat(heatMapIds.front());
    std::erase_if(settings.style.chosenAgents, [this](int agent) {
        return agent >= std::ssize(document.problemOf(document.runs().active()).agents);
    });
    if (!isFigure(format))
        settings.size = ExportSettings::defaultSize;
    if (const PlanClock& plans = playback.plans(); plans.isOnShow()) {
        settings.alignsByProgress = settings.style.labels = settings.style.arrows = false;
        settings.iterations = {plans.tick()};
        if (view.followsAgent()) {
            settings.followsSearch = true;
            settings.view.reset();
        }
        return settings;
    }
    settings.showsSearch = playback.plans().hasChoice();
    if (playback.iteration() < playback.lastIteration())
        settings.iterations = {playback.iteration()};
    if (view.showsDifference())
        settings.difference = differenceAmong(runIds());
    settings.showsTree = std::ranges::any_of(document.runs().shown(), [](const Track* track) {
        return track->run() && livesOnlyInTree(*track->run());
    });
    // The window has these switched on even while it has no room for them.
    settings.style.labels &= !settings.difference && cellSize >= leastCellForLabels;
    settings.style.arrows &= !settings.difference && cellSize >= leastCellForArrows;
    return settings;
}

std::optional<std::size_t> OnScreen::differenceAmong(const std::vector<RunId>& ids) const
{
    if (ids.size() < 2)
        return std::nullopt;
    const auto active = std::ranges::find(ids, document.runs().active().id());
    return active == ids.end() ? 0 : active - ids.begin();
}

RunsToExport::RunsToExport(const Document& document)
    : m_bareMap(bareRun(document.problem()))
{
    for (const Track* track : document.runs().all())
        m_runs[track->id()] = {
            .run = track->run(), .bookmarks = track->bookmarks(), .label = track->settings().label};
}

std::vector<RunPointer> RunsToExport::recordingsOf(const std::vector<RunId>& ids) const
{
    std::vector<RunPointer> runs;
    std::ranges::transform(savedOf(ids), std::back_inserter(runs), &SavedRun::run);
    return runs.empty() ? std::vector{m_bareMap} : runs;
}

std::vector<SavedRun> RunsToExport::savedOf(const std::vector<RunId>& ids) const
{
    std::vector<SavedRun> runs;
    for (const RunId id : ids) {
        SavedRun& saved = runs.emplace_back(m_runs.at(id));
        const std::string& own = saved.run->info().name;
        // A run alone is named only if the user has named it.
        if (const std::string shown = translatedName(own).toStdString();
            saved.label.empty() && shown != own && ids.size() > 1)
            saved.label = shown;
    }
    return runs;
}

} // namespace pathscope
