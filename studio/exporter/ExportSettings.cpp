#include "exporter/ExportSettings.h"

#include "base/LocalNames.h"

#include "base/Strings.h"
#include "formats/Files.h"

#include "exporter/RunsClock.h"
#include <fmt/ranges.h>

namespace pathscope {

std::optional<MediaFormat> mediaFormatOf(const std::string& path)
{
    for (std::size_t index = 0; index < mediaSuffixes.size(); ++index) {
        if (!mediaSuffixes[index].empty() && hasSuffix(path, mediaSuffixes[index]))
            return MediaFormat(index);
    }
    return std::nullopt;
}

std::string mediaSuffixList()
{
    std::vector<std::string> suffixes(mediaSuffixes.begin(), mediaSuffixes.end());
    std::erase(suffixes, "");
    return joined(suffixes, " ");
}

std::string usualEndingOf(MediaFormat format)
{
    return std::string(format == MediaFormat::Frames ? "-frames"
                                                     : mediaSuffixes[std::size_t(format)]);
}

void ExportSettings::takeTextsFrom(const std::vector<SavedRun>& runs)
{
    const bool hasLabels =
        std::ranges::any_of(runs, [](const SavedRun& saved) { return !saved.label.empty(); });
    std::vector<RunPointer> all(runs.size());
    std::ranges::transform(runs, all.begin(), &SavedRun::run);
    const bool takesBookmarks = showsCaptions && captions.empty() && !showsPlansOf(all);
    names.clear();
    if (!showsCaptions)
        captions.clear();
    std::optional<RunsClock> clock;
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const SavedRun& saved = runs[place];
        if (hasLabels)
            names.push_back(saved.label.empty() ? localName(saved.run->info().name) : saved.label);
        for (Bookmark bookmark : saved.bookmarks) {
            if (!takesBookmarks || bookmark.name.empty())
                continue;
            if (runs.size() > 1 && !clock)
                clock = RunsClock::ofSearches(all, alignsByProgress);
            bookmark.iteration =
                clock ? clock->tickOf(place, bookmark.iteration) : bookmark.iteration;
            captions.push_back(bookmark);
        }
    }
}

bool ExportSettings::showsPlansOf(const std::vector<RunPointer>& runs) const
{
    return !showsSearch && !showsTree && !difference
           && std::ranges::any_of(runs, [](const RunPointer& run) { return run && run->plan(); });
}

QSize ExportSettings::pixels() const
{
    if (isCropped()) // 300 dots an inch
        return {int(std::min(widthMillimetres / 25.4 * 300, 8192.0)) / 2 * 2, 0};
    const QSize given = size.value_or(defaultSize);
    return isFigure(format) ? given : given.shrunkBy({given.width() % 2, given.height() % 2, 0, 0});
}

Result<> ExportSettings::validate() const
{
    const QSize given = size.value_or(defaultSize);
    // A GIF counts time in hundredths of a second, and browsers slow down anything below two.
    const std::tuple<const char*, double, double, double> ranges[] = {
        {"--size", given.width(), 16, 8192},
        {"--size", given.height(), 16, 8192},
        {"--fps", framesPerSecond.value_or(1), 0.1, format == MediaFormat::Gif ? 50 : 240},
        {"--step", double(step.value_or(1)), 1, 1e9},
        {"--duration", duration.value_or(1), 0.01, 36000},
        {"--hold", holdSeconds, 0, 3600},
        {"--pause", pauseSeconds, 0, 3600},
        {"--width", widthMillimetres, 10, 2000},
        {"--batch", batch, 0, 256},
        {"--view", view ? std::min(view->width(), view->height()) : 1, 1, 1e6},
        {"--view",
         view ? std::abs(view->x()) + std::abs(view->y()) + view->width() + view->height() : 0, 0,
         1e7},
        {"--range", double(firstIteration), 0,
         double(lastIteration.value_or(EventLog::mostEvents))},
    };
    for (const auto& [option, value, least, most] : ranges) {
        if (!(value >= least && value <= most))
            return fail(Text::tr("{0} must be a number from {1} to {2}, but is {3}", option, least,
                                 most, value));
    }
    return {};
}

std::vector<std::string> ExportSettings::arguments() const
{
    const ExportSettings defaults;
    std::vector<std::string> words;
    const auto flag = [&](bool isSet, const char* name) {
        if (isSet)
            words.emplace_back(name);
    };
    const auto option = [&](bool isSet, const char* name, const auto& value) {
        if (isSet)
            words.push_back(fmt::format("{}={}", name, value));
    };
    flag(format == MediaFormat::Frames, "--skip-video");
    option(size.has_value(), "--size",
           size ? fmt::format("{}x{}", size->width(), size->height()) : "");
    option(widthMillimetres != defaults.widthMillimetres, "--width", widthMillimetres);
    flag(prefersSmall, "--small");
    option(batch != 0, "--batch", batch);
    option(framesPerSecond.has_value(), "--fps", framesPerSecond.value_or(0));
    option(step.has_value(), "--step", step.value_or(0));
    option(duration.has_value(), "--duration", duration.value_or(0));
    flag(startsSlowly, "--ease");
    option(holdSeconds != defaults.holdSeconds, "--hold", holdSeconds);
    option(pauseSeconds != defaults.pauseSeconds, "--pause", pauseSeconds);
    option(
        firstIteration != 0 || lastIteration, "--range",
        fmt::format("{}-{}", firstIteration, lastIteration ? std::to_string(*lastIteration) : ""));
    option(!iterations.empty(), "--at", fmt::format("{}", fmt::join(iterations, ",")));
    option(alignsByProgress, "--align", "progress");
    option(view.has_value(), "--view",
           view ? fmt::format("{},{},{},{}", view->x(), view->y(), view->width(), view->height())
                : "");
    flag(followsSearch, "--follow");
    flag(difference == 0U, "--difference");
    option(difference > 0U, "--difference", difference.value_or(0) + 1);
    flag(showsSearch, "--search");
    flag(showsTree, "--tree");
    flag(showsTree && foldsTree, "--fold");

    option(style.theme != defaults.style.theme, "--theme", style.theme->id);
    option(style.heatMap != HeatMap::None, "--heat", style.heatId());
    flag(style.labels, "--labels");
    flag(style.arrows, "--arrows");
    flag(showsRulers, "--rulers");
    flag(!style.pathSoFar, "--no-path-so-far");
    flag(style.isRouteOnly, "--route-only");
    option(!style.chosenAgents.empty(), "--select",
           fmt::to_string(fmt::join(style.chosenAgents, ",")));
    for (std::size_t layer = 0; layer < mapLayerIds.size(); ++layer)
        option(!style.shows(MapLayer(layer)), "--hide", mapLayerIds[layer]);
    for (const auto& [name, choice] : style.pluginLayers) {
        option(choice.isHidden, "--hide", hidingIdOf(name));
        option(choice.colour.has_value(), "--layer-colour",
               fmt::format("{}=#{:06x}", name, choice.colour.value_or(0) & RGB_MASK));
    }
    option(!title.empty(), "--title", title);
    for (const std::string& name : names)
        option(true, "--label", name.empty() ? " " : name);
    for (const Bookmark& caption : captions)
        option(true, "--caption", fmt::format("{}={}", caption.iteration, caption.name));
    flag(!showsCaptions, "--no-captions");
    flag(!showsLegend, "--no-legend");
    flag(!showsCounters, "--no-counters");
    flag(showsProgress, "--progress-bar");
    option(!plot.empty(), "--plot", plot);
    return words;
}

} // namespace pathscope
