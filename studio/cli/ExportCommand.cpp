#include "cli/Outputs.h"
#include "cli/SearchOptions.h"
#include "formats/Files.h"
#include "host/Saving.h"
#include <filesystem>

namespace pathscope::cli {

namespace {

struct ExportCommand
{
    std::vector<std::string> files;
    std::string output;
    SearchOptions search;
    std::vector<std::size_t> runNumbers;
    bool isMapOnly = false;
    ExportSettings settings;

    Result<ExitStatus> operator()(const Task& task)
    {
        const bool writesFrames = settings.format == MediaFormat::Frames;
        if (output.empty())
            output = std::filesystem::path(files.front()).stem().string()
                     + (writesFrames ? "-frames" : (settings.iterations.empty() ? ".mp4" : ".png"));
        PATHSCOPE_TRY(writesFrames ? Result<>() : checkOutputName(output));
        PATHSCOPE_TRY(settings.validate());

        std::optional<Project> project;
        ExitStatus status = Done;
        for (const std::string& file : files) {
            const auto opened = search.open(file, task);
            PATHSCOPE_TRY(opened);
            const auto runs = !isMapOnly && wantsRuns(*opened) ? search.runsOf(file, *opened, task)
                                                               : std::vector<SavedRun>();
            PATHSCOPE_TRY(runs);
            if (!project)
                project = {opened->problem};
            for (const SavedRun& saved : *runs) {
                project->runs.push_back(saved);
                const bool isNew = std::ranges::count(opened->runs, saved.run, &SavedRun::run) == 0;
                status = isNew && !saved.run->outcome()->isComplete() ? AlgorithmFailed : status;
            }
        }
        PATHSCOPE_TRY(chooseRuns(project.value().runs));
        PATHSCOPE_TRY(writeOutput(*project, settings, output, task));
        return status;
    }

    /// A map with no start can still be converted, or drawn as a figure.
    bool wantsRuns(const Opened& opened) const
    {
        const auto media =
            settings.format == MediaFormat::Frames ? settings.format : mediaFormatOf(output);
        const DataFormat data = dataFormatOf(output).value_or(DataFormat::Project);
        const bool canDoWithout =
            media ? isFigure(*media) : data == DataFormat::Project || data == DataFormat::GeoTiff;
        if (canDoWithout)
            return !opened.runs.empty() || opened.problem.start || search.algorithms.isGiven();
        return media || needsRun(data);
    }

    Result<> chooseRuns(std::vector<SavedRun>& runs) const
    {
        std::vector<SavedRun> chosen;
        for (const std::size_t number : runNumbers) {
            if (number < 1 || number > runs.size())
                return fail(fmt::format("--run {}: there are {} runs, counted from 1", number,
                                        runs.size()));
            chosen.push_back(runs[number - 1]);
        }
        runs = runNumbers.empty() ? runs : chosen;
        if (runs.size() > 1 && settings.format != MediaFormat::Frames && !mediaFormatOf(output)
            && dataFormatOf(output) != DataFormat::Project)
            return fail("this format holds one run; choose it with --run N", output);
        return {};
    }
};

} // namespace

Action defineExport(CLI::App& app)
{
    const auto command = std::make_shared<ExportCommand>();
    app.add_option("FILE", command->files, "Runs, or maps to search first")->required();
    app.add_option("-o,--output", command->output,
                   "Its extension picks the format (default: FILE's name, as .mp4)")
        ->type_name("OUT");
    app.add_option("--map", command->search.opening.mapFile, "The map under a Posthoc trace")
        ->type_name("MAP");
    app.add_option("--run", command->runNumbers, "Take only this run, from 1; may be repeated")
        ->type_name("N")
        ->allow_extra_args(false);
    app.add_flag("--map-only", command->isMapOnly, "Leave out the runs, and search nothing");
    command->search.define(app);
    defineExportSettings(app, command->settings);
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
