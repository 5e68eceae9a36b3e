#include "cli/Outputs.h"

#include "base/Strings.h"
#include "cli/LayerOptions.h"
#include "cli/MediaOptions.h"
#include "cli/Printing.h"
#include "exporter/Export.h"
#include "exporter/FrameFolder.h"
#include "io/Plans.h"
#include "render/Offscreen.h"

#include <QGuiApplication>

namespace pathscope::cli {

namespace {

Result<> checkMediaSettings(ExportSettings settings, MediaFormat format)
{
    if (!isFigure(format) && !settings.iterations.empty())
        return fail("--at is for figures; --range chooses the iterations of a video");
    settings.format = format;
    return settings.validate();
}

Result<> writeMedia(const Project& project, ExportSettings settings, MediaFormat format,
                    const SavedView& savedView, const std::string& path, const Task& task)
{
    settings.format = format;
    std::vector<RunPointer> runs;
    std::ranges::transform(project.runs, std::back_inserter(runs), &SavedRun::run);
    if (runs.empty())
        runs.push_back(bareRun(project.problem));
    PATHSCOPE_TRY(checkLayerOptions(settings.style, runs, task));
    if (settings.style.heatMap != HeatMap::None
        && isOfPlans(settings.style.heatMap) != settings.showsPlansOf(runs))
        return fail(settings.showsPlansOf(runs)
                        ? "--heat: a plan has traffic and waiting; --search shows the search"
                        : "--heat: traffic and waiting are of a plan for many agents");
    savedView.applyTo(settings, project);
    settings.takeTextsFrom(project.runs);
    return withApplication<QGuiApplication>([&] {
        return withProgress(task, [&] { return exportMedia(runs, settings, path, task); })
            .map(printNotices);
    });
}

} // namespace

void OutputOptions::defineMedia(CLI::App& app)
{
    defineMediaOptions(app, settings);
    savedView.define(app, settings);
}

void OutputOptions::defineGeoTiff(CLI::App& app)
{
    std::vector<std::string_view> ids;
    for (const FileFormat* format : fileFormats()) {
        if (format->holds(FileFormat::Content::Raster))
            ids.emplace_back(format->description().id);
    }
    addChoice(app, "--geotiff",
              fmt::format("What a .tif holds (default: {})", geoTiff->description().id), ids,
              [this, ids](std::size_t index) { geoTiff = &formatWithId(ids[index]); });
}

const FileFormat* OutputOptions::dataAt(const std::string& path) const
{
    return mediaAt(path) ? nullptr : formatToWrite(path, geoTiff);
}

const FileFormat* OutputOptions::dataAt(const std::string& path, const Problem& problem) const
{
    const FileFormat* const format = dataAt(path);
    if (!format || !problem.hasAgents())
        return format;
    const auto ofPlan = planFormatToWrite(path);
    return ofPlan ? *ofPlan : format;
}

std::optional<MediaFormat> OutputOptions::mediaAt(const std::string& path) const
{
    return settings.format == MediaFormat::Frames ? settings.format : mediaFormatOf(path);
}

Result<> OutputOptions::check(const Paths& outputs, const Paths& inputs) const
{
    PATHSCOPE_TRY(settings.format == MediaFormat::Frames ? checkFrameFolder(outputs.front(), inputs)
                                                         : checkDataOutputs(outputs, inputs));
    for (const std::string& path : outputs) {
        if (const auto media = mediaAt(path))
            PATHSCOPE_TRY(checkMediaSettings(settings, *media));
        else if (!dataAt(path))
            return wrongSuffix(path, mediaSuffixList() + ' ' + joined(writtenSuffixes(), " "));
    }
    return settings.validate();
}

Result<> OutputOptions::checkHolds(const Paths& outputs, const Problem& problem) const
{
    for (const std::string& path : outputs) {
        const FileFormat* const format = dataAt(path, problem);
        if (format && format->holds(FileFormat::Content::Plan) && !problem.hasAgents())
            return fail("this format holds a plan for many agents; give --agents K", path);
        if (const auto kept = format ? format->roundTrip(problem) : problem; !kept)
            return fail(kept.error().cause, path);
    }
    return {};
}

Result<> OutputOptions::write(const Project& project, const std::string& path,
                              const Task& task) const
{
    if (const auto media = mediaAt(path))
        return writeMedia(project, settings, *media, savedView, path, task);
    const FileFormat& format =
        *(project.runs.empty() ? dataAt(path) : dataAt(path, project.problem));
    PATHSCOPE_TRY(withProgress(task, [&] { return format.save(project, path, task); }));
    printLosses(path, lossesOf(project.problem, format));
    return {};
}

} // namespace pathscope::cli
