#include "base/Strings.h"
#include "cli/Command.h"
#include "formats/OutputChecks.h"
#include "plot/PlotFile.h"

namespace pathscope::cli {

namespace {

struct PlotCommand
{
    Paths files;
    Paths outputs;
    PlotSettings settings;

    Result<ExitStatus> operator()(const Task& task) const
    {
        PATHSCOPE_TRY(settings.validate());
        for (const std::string& output : outputs)
            PATHSCOPE_TRY(checkPlotName(output));
        Paths inputs = files;
        for (const std::string& rows : files)
            inputs.push_back(BenchRecord::pathBeside(rows));
        PATHSCOPE_TRY(checkOutputs(outputs, inputs));

        const auto results = openBenchResults(files);
        PATHSCOPE_TRY(results);
        PATHSCOPE_TRY(task.proceed());
        const auto notes = savePlot(*results, settings, outputs);
        PATHSCOPE_TRY(notes);
        printNotices(results->warnings());
        printNotices(*notes);
        return Done;
    }
};

void defineAxis(CLI::App& app, const std::string& axis, const std::string& name,
                std::optional<bool>& isLog, std::optional<std::string>& title)
{
    addOption(app, "--" + axis + "-axis", "linear|log", "Default: as suits the values",
              [&isLog](const std::string& text) -> Result<> {
                  if (text != "linear" && text != "log")
                      return fail(Text::tr("{0} is not one of {1}", excerpt(text), "linear, log"));
                  isLog = text == "log";
                  return {};
              });
    addOption(app, "--" + axis + "-title", "TEXT", "Another title for the " + name + " axis",
              [&title](const std::string& text) {
                  title = text;
                  return Result<>();
              });
}

void definePage(CLI::App& app, PlotPage& page)
{
    addNumber(app, "--width", "MM", "The printed width (default: 84)", page.widthMillimetres);
    addNumber(app, "--height", "MM", "Default: what the panels need", page.heightMillimetres);
    addNumber(app, "--text-size", "PT", "Of all its text (default: 7)", page.textPoints);
    addWhole(app, "--across", "Panels side by side (default: as suit the width)", page.columns, 1);
    app.add_flag("--grey", page.isGrey, "No colours");
}

} // namespace

Action definePlot(CLI::App& app)
{
    const auto command = std::make_shared<PlotCommand>();
    PlotSettings& settings = command->settings;
    app.add_option("CSV", command->files, "Results of bench; several are joined")->required();
    addOption(app, "--kind", "NAME", joined({plotKindIds.begin(), plotKindIds.end()}),
              [&settings](const std::string& text) {
                  return plotKindOfId(text).map([&](PlotKind kind) { settings.kind = kind; });
              })
        ->required();
    app.add_option("-o,--output", command->outputs, ".pdf, .svg, .png, or .csv for the numbers")
        ->type_name("OUT")
        ->allow_extra_args(false)
        ->required();
    app.add_option("--metric", settings.metric,
                   "Default: search_seconds; for anytime, cost_ratio; for the success of many "
                   "agents, agents")
        ->type_name("COLUMN");
    addOption(app, "--group-by", "NAME",
              "A panel for each: " + joined({groupingIds.begin(), groupingIds.end()}, " | "),
              [&settings](const std::string& text) {
                  return groupingOfId(text).map([&](Grouping by) { settings.grouping = by; });
              });
    app.add_option("--pool", settings.pooled, "Join algorithms that differ only in this")
        ->type_name("PARAMETER");
    addRepeated(app, "-a,--algorithm", "LABEL", "Only these, in this order", settings.algorithms,
                true);
    addRepeated(app, "--label", "TEXT", "Another name for each algorithm in turn", settings.labels);
    app.option_defaults()->group("Picture");
    defineAxis(app, "x", "horizontal", settings.isLogX, settings.xTitle);
    defineAxis(app, "y", "vertical", settings.isLogY, settings.yTitle);
    definePage(app, settings.page);
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
