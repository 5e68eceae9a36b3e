#include "io/FileFormat.h"

#include "formats/Files.h"
#include "grid/RobotMargin.h"

namespace pathscope {

Result<Opened> FileFormat::open(const std::string& path, const OpenOptions& options,
                                const Task& task) const
{
    auto opened = read(path, options, task);
    PATHSCOPE_TRY(opened);
    if (!options.mapFile.empty())
        opened->notices.push_back(Text::tr("{0} has a map of its own, so {1} is not used",
                                           fileNameOf(path), fileNameOf(options.mapFile)));
    Problem& problem = opened->problem;
    if ((options.robotRadius > 0 && !isRobotMap(problem.map))
        || (options.isUnknownFree && !offers(Choice::Robot)))
        return fail(Text::tr("a robot's radius and unknown cells are for ROS maps"));
    if (options.raster && !offers(Choice::Meaning))
        opened->notices.push_back(
            Text::tr("it is no raster or picture, so what its values are is not in question"));
    else if (options.pixelsPerCell.value_or(1) != 1
             && (!offers(Choice::Meaning) || problem.map.terrain))
        return fail(Text::tr("pixels per cell are for a picture that is read as walls"));
    problem.rules = options.rules.over(problem.rules);
    if (options.robotRadius > 0)
        setRobotRadius(problem.map, options.robotRadius);
    PATHSCOPE_TRY(
        applyTerrainOptions(problem.map, options.terrain, task).map([&](const Notes& notes) {
            opened->notices.insert(opened->notices.end(), notes.begin(), notes.end());
        }));
    return opened;
}

Result<Opened> FileFormat::read(const std::string&, const OpenOptions&, const Task&) const
{
    if (holds(Content::Features))
        return fail(Text::tr("this file holds features, which need a terrain to be added to"));
    if (holds(Content::Plugin))
        return fail(Text::tr("this is a program or a plugin, and holds no map"));
    return fail(Text::tr("this file is for benchmarks, and holds no map"));
}

Result<> FileFormat::save(const Project& project, const std::string& path, const Task& task) const
{
    if (needsRun() && project.runs.empty())
        return fail(Text::tr("this format holds a run, and there is none"), path);
    if (needsRun())
        PATHSCOPE_TRY(inFile(path, checkIsNoWalk(project.runs.front().run->problem())));
    return writeFile(path, [&](const ByteSink& sink) { return write(project, sink, task); });
}

Result<> FileFormat::checkIsNoWalk(const Problem& problem) const
{
    if (problem.isWalk() && (holds(Content::Run) || holds(Content::Trace)))
        return fail(Text::tr("this format holds one search on one map, and so no robot's walk; "
                             "save a project, a route or a video instead"));
    return {};
}

Result<> FileFormat::write(const Project&, const ByteSink&, const Task&) const
{
    return fail(Text::tr("this format is only read"));
}

} // namespace pathscope
