#include "cli/MediaOptions.h"

#include "base/Strings.h"
#include "cli/LayerOptions.h"

namespace pathscope::cli {

namespace {

void definePacing(CLI::App& app, ExportSettings& settings)
{
    app.option_defaults()->group("Pacing");
    addNumber(app, "--fps", "N", "Frames a second; alone, it gives a frame per iteration",
              settings.framesPerSecond);
    addWhole(app, "--step", "Show every Nth iteration", settings.step, 1)
        ->excludes(addNumber(app, "--duration", "S", "Play the run in this many seconds",
                             settings.duration));
    app.add_flag("--ease", settings.startsSlowly, "Start slowly and speed up");
    addNumber(app, "--hold", "S", "Hold the last frame (default: 4)", settings.holdSeconds);
    addNumber(app, "--pause", "S", "Pause at each caption (default: 2)", settings.pauseSeconds);
    addOption(
        app, "--range", "FIRST-[LAST]", "The iterations to play",
        [&](const std::string& text) -> Result<> {
            if (text.find_first_of(",:.") != std::string::npos)
                return fail(fmt::format("{} is not a range such as 100-120", excerpt(text)));
            const std::size_t dash = text.find('-');
            PATHSCOPE_TRY(
                parseWhole(text.substr(0, dash), 0, INT32_MAX).map([&](std::int64_t first) {
                    settings.firstIteration = first;
                }));
            if (dash == std::string::npos || dash + 1 == text.size())
                return {};
            return parseWhole(text.substr(dash + 1), 0, INT32_MAX).map([&](std::int64_t last) {
                settings.lastIteration = last;
            });
        });
    addOption(app, "--at", "ITERATION,...",
              "What a figure shows (default: the last); several make a strip",
              [&](const std::string& text) -> Result<> {
                  for (const std::string_view piece : split(text, ","))
                      PATHSCOPE_TRY(
                          parseWhole(piece, 0, INT32_MAX).map([&](std::int64_t iteration) {
                              settings.iterations.push_back(iteration);
                          }));
                  return {};
              });
    static constexpr std::array<std::string_view, 2> alignments{"iteration", "progress"};
    addChoice(app, "--align", "How runs keep in step", alignments,
              [&](std::size_t index) { settings.alignsByProgress = index == 1; });
}

Result<> addCaption(ExportSettings& settings, const std::string& text)
{
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos)
        return fail(
            fmt::format("{} is not an iteration and a text, as in '40=A dead end'", excerpt(text)));
    return parseWhole(text.substr(0, sign), 0, INT32_MAX).map([&](std::int64_t iteration) {
        settings.captions.push_back({std::uint64_t(iteration), text.substr(sign + 1)});
    });
}

void definePicture(CLI::App& app, ExportSettings& settings)
{
    app.option_defaults()->group("Picture");
    addSize(app, "In pixels (default: 1920x1080; a figure is cropped)",
            [&](int width, int height) { settings.size = QSize(width, height); });
    addNumber(app, "--width", "MM", "A figure's printed width (default: 160)",
              settings.widthMillimetres);
    addOption(app, "--view", "X,Y,W,H", "Show only these cells",
              [&](const std::string& text) {
                  return parseNumbers(text, ",", 4, 4).map([&](const std::vector<double>& n) {
                      settings.view = QRectF(n[0], n[1], n[2], n[3]);
                  });
              })
        ->excludes(
            app.add_flag("--follow", settings.followsSearch, "Follow the search with a camera"));

    std::vector<std::string_view> themeIds;
    std::ranges::transform(themes(), std::back_inserter(themeIds), &Theme::id);
    addChoice(app, "--theme", "Colours", themeIds,
              [&](std::size_t index) { settings.style.theme = &themes()[index]; });
    defineLayerOptions(app, settings.style);
    app.add_option(
           "--plot", settings.plot,
           "A plot that draws itself: frontier, expansions, f, g, h, key, cost-time or a field; "
           "of a plan: arrived, moving, waiting or errands")
        ->type_name("NAME");
    app.add_flag("--labels", settings.style.labels,
                 "Write f, g and h in cells that are large enough");
    app.add_flag("--arrows", settings.style.arrows, "Point to each cell's parent");
    app.add_flag("--rulers", settings.showsRulers, "Number the columns and rows");
    app.add_flag("--path-so-far,!--no-path-so-far", settings.style.pathSoFar,
                 "The path to the node that is being expanded (default: on)");
    app.add_option("--title", settings.title, "A line above the picture");
    addOption(app, "--caption", "ITERATION=TEXT",
              "A caption, instead of a project's named bookmarks; may be repeated",
              [&](const std::string& text) { return addCaption(settings, text); });
    app.add_flag("--captions,!--no-captions", settings.showsCaptions,
                 "Named bookmarks as captions (default: on)");
    app.add_flag("--legend,!--no-legend", settings.showsLegend,
                 "The key to the colours (default: on)");
    app.add_flag("--counters,!--no-counters", settings.showsCounters,
                 "The iteration, frontier and cost (default: on)");
    app.add_flag("--search", settings.showsSearch, "With many agents: the search, not the plan");
    addOption(app, "--select", "AGENT,...",
              "Agents to show with their paths and waits; --follow follows the first",
              [&](const std::string& text) -> Result<> {
                  for (const std::string_view piece : split(text, ","))
                      PATHSCOPE_TRY(
                          parseWhole(piece, 0, Plan::mostAgents).map([&](std::int64_t agent) {
                              settings.style.chosenAgents.push_back(int(agent));
                          }));
                  return {};
              });
    CLI::Option* const tree =
        app.add_flag("--tree", settings.showsTree, "The search tree, beside each run's map");
    app.add_flag("--fold", settings.foldsTree, "Fold all of the tree but the current branch")
        ->needs(tree);
    app.add_flag("--progress-bar", settings.showsProgress, "A bar that fills as the run plays");
}

} // namespace

void defineMediaOptions(CLI::App& app, ExportSettings& settings)
{
    app.add_flag_callback(
        "--skip-video", [&] { settings.format = MediaFormat::Frames; },
        "Write a numbered PNG per frame into the folder OUT");
    addWhole(app, "--batch", "How many of those to draw at once", settings.batch, 1, 256);
    app.add_flag("--small", settings.prefersSmall, "Encode more slowly, for a smaller file");
    definePacing(app, settings);
    definePicture(app, settings);
}

} // namespace pathscope::cli
