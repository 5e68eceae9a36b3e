#include "base/Strings.h"
#include "cli/Outputs.h"
#include "cli/PlanCommands.h"
#include "io/Opening.h"
#include "io/StandInMap.h"

#include <filesystem>

namespace pathscope::cli {

namespace {

struct ExportCommand
{
    std::vector<std::string> files;
    std::string output;
    SearchOptions search;
    std::vector<std::size_t> runNumbers;
    std::vector<std::string> labels;
    bool isMapOnly = false;
    OutputOptions writing;

    Result<ExitStatus> operator()(const Task& task)
    {
        const auto planFile = std::ranges::find_if(files, isPlanFile);
        if (planFile == files.end())
            return isTakenAsPlan(files.front(), search.opening.plan)
                       ? fail("this is no plan for many agents", files.front())
                       : exportRuns(task);
        PATHSCOPE_TRY(checkAsksForNoSearch(search, *planFile));
        if (files.size() == 1 && !writing.mediaAt(output) && planFormatToWrite(output))
            return convertPlanFile(*planFile, search.opening, output, task);
        return exportRuns(task);
    }

    Result<ExitStatus> exportRuns(const Task& task)
    {
        // With none given, a file's own runs may do, and then no plugin is loaded.
        const auto algorithms = search.algorithms.isGiven() ? search.algorithms.resolve(task)
                                                            : std::vector<Algorithm>();
        PATHSCOPE_TRY(algorithms);
        const Paths inputs = withFilesOf(*algorithms, inputsOf(files, search.opening));
        if (output.empty())
            output = defaultOutput(inputs);
        PATHSCOPE_TRY(writing.check({output}, inputs));
        if (files.size() > 1 && holdsOne() && runNumbers.empty())
            return fail("this format holds one map or run; give one file, or --run N", output);

        std::optional<Project> project;
        ExitStatus status = Done;
        for (const std::string& file : files) {
            const auto opened = search.open(file, task);
            PATHSCOPE_TRY(opened);
            if (runNumbers.empty())
                PATHSCOPE_TRY(inFile(file, checkMapOf(*opened)));
            if (!opened->problem.start && needsStart())
                return fail("there is no start to count the accumulated cost from; give --from "
                            "X,Y, or --geotiff heights",
                            file);
            const bool takesRuns = !isMapOnly && wantsRuns(*opened);
            // A run that is chosen has a problem of its own.
            if (takesRuns && runNumbers.empty())
                PATHSCOPE_TRY(writing.checkHolds({output}, opened->problem));
            const auto runs =
                takesRuns ? search.runsOf(file, *opened, task) : std::vector<SavedRun>();
            PATHSCOPE_TRY(runs);
            if (!project)
                project = {.problem = opened->problem, .view = opened->view};
            if (files.size() == 1 && runNumbers.empty() && !isMapOnly
                && !search.algorithms.isGiven())
                project->unrecorded = opened->unrecorded;
            for (const SavedRun& saved : *runs) {
                project->runs.push_back(saved);
                const bool isNew = std::ranges::count(opened->runs, saved.run, &SavedRun::run) == 0;
                if (isNew && failedBeforeItsFirstEvent(*saved.run)) {
                    printEarlyFailure(output);
                    return AlgorithmFailed;
                }
                status = isNew && !saved.run->outcome()->isComplete() ? AlgorithmFailed : status;
            }
        }
        PATHSCOPE_TRY(chooseRuns(project.value()));
        PATHSCOPE_TRY(labelRuns(project->runs));
        if (files.size() > 1 || !runNumbers.empty() || search.algorithms.isGiven())
            writing.savedView.leaveOutDifference();
        PATHSCOPE_TRY(inFile(output, checkMapOf(*project)));
        PATHSCOPE_TRY(writing.write(*project, output, task));
        if (isMapOnly && needsStart())
            printNotices({output + " holds accumulated cost; --geotiff heights gives the heights"});
        return status;
    }

    std::string defaultOutput(const Paths& inputs) const
    {
        const std::string stem = std::filesystem::path(files.front()).stem();
        const MediaFormat asked = writing.settings.format;
        const bool isStill = asked != MediaFormat::Frames && !writing.settings.iterations.empty();
        const std::string suffix = usualEndingOf(isStill ? MediaFormat::Png : asked);
        std::string name = defaultOutputName(stem, suffix, inputs);
        if (name != stem + suffix)
            printNotices(
                {fmt::format("{}{} is an input, so the output is {}", stem, suffix, name)});
        return name;
    }

    /// Null for a video or a figure.
    const FileFormat* dataFormat() const { return writing.dataAt(output); }

    bool holdsOne() const
    {
        return dataFormat() && !dataFormat()->holds(FileFormat::Content::Project);
    }

    Result<> checkMapOf(const Project& project) const
    {
        if (isMapOnly && hasStandInMap(project))
            return fail("a trace holds no map to export; give --map MAP");
        const auto known = dataFormat() ? checkMapIsKnown(project, *dataFormat()) : Result<>();
        return known ? known : fail(known.error().cause + "; give --map MAP");
    }

    bool needsStart() const
    {
        return dataFormat() == &formatWithId("accumulated-cost") && runNumbers.empty();
    }

    /// A map with no start can still be converted, or drawn as a figure.
    bool wantsRuns(const Opened& opened) const
    {
        if (holdsOne())
            return writing.dataAt(output, opened.problem)->needsRun() || !runNumbers.empty();
        const auto media = writing.mediaAt(output);
        return (media && !isFigure(*media)) || !opened.runs.empty() || opened.problem.start
               || opened.problem.hasAgents() || search.algorithms.isGiven();
    }

    Result<> labelRuns(std::vector<SavedRun>& runs) const
    {
        if (labels.size() > runs.size())
            return fail(fmt::format("--label is given {} times, but the number of runs is {}",
                                    labels.size(), runs.size()));
        for (std::size_t index = 0; index < labels.size(); ++index)
            runs[index].label = trimmed(labels[index]);
        return {};
    }

    Result<> chooseRuns(Project& project) const
    {
        std::vector<SavedRun>& runs = project.runs;
        std::vector<SavedRun> chosen;
        for (const std::size_t number : runNumbers) {
            if (number < 1 || number > runs.size())
                return fail(fmt::format("--run {}: there are {} runs, counted from 1", number,
                                        runs.size()));
            chosen.push_back(runs[number - 1]);
        }
        runs = runNumbers.empty() ? runs : chosen;
        // A picture shows what the window showed.
        if (runNumbers.empty() && !dataFormat() && std::ranges::any_of(runs, &SavedRun::isShown))
            std::erase_if(runs, [](const SavedRun& saved) { return !saved.isShown; });
        if (!holdsOne() || runs.empty())
            return {};
        if (runs.size() > 1)
            return fail("this format holds one run; choose it with --run N", output);
        project.problem = runs.front().run->problem();
        return {};
    }
};

} // namespace

Action defineExport(CLI::App& app)
{
    const auto command = std::make_shared<ExportCommand>();
    app.add_option("FILE", command->files, "Runs, plans, or maps to search first")->required();
    app.add_option("-o,--output", command->output,
                   "Its extension picks the format (default: FILE's name, as .mp4)")
        ->type_name("OUT");
    definePlanOptions(app, command->search.opening);
    app.add_option("--run", command->runNumbers, "Take only this run, from 1; may be repeated")
        ->type_name("N")
        ->allow_extra_args(false);
    addRepeated(app, "--label", "TEXT", "A name for each run, in their order; may be repeated",
                command->labels);
    app.add_flag("--map-only", command->isMapOnly, "Leave out the runs, and search nothing");
    command->writing.defineGeoTiff(app);
    command->search.define(app);
    command->writing.defineMedia(app);
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
