#include "formats/Posthoc.h"
#include "formats/TextFile.h"
#include "io/Opening.h"
#include "io/kinds/Kinds.h"

#include <QBuffer>

namespace pathscope {

namespace {

/// Gives a terrain the settings that a trace was made with, and then those asked for.
Result<> restoreTerrain(Map& map, const std::optional<TerrainSettings>& recorded,
                        TerrainOptions options, const Task& task)
{
    if (recorded && map.terrain) {
        Terrain& terrain = *map.terrain;
        if (terrain.profile.cover != recorded->profile.cover)
            terrain.setProfile(recorded->profile);
        terrain.profile = recorded->profile;
        terrain.georeference.unit = recorded->georeference.unit;
        terrain.georeference.cell = recorded->georeference.cell;
        terrain.georeference.stretch = recorded->georeference.stretch;
        terrain.observers.clear();
        if (options.observers.empty())
            options.observers = recorded->observers;
    }
    return applyTerrainOptions(map, options, task).map([](const Notes&) {});
}

Result<Problem> mapUnderTrace(const std::optional<TerrainSettings>& recorded,
                              const OpenOptions& options, Notes& notices, const Task& task)
{
    const bool isCost = recorded && recorded->hasCostRaster;
    OpenOptions how = options;
    how.mapFile.clear();
    how.terrain = {};
    how.rules = {};
    if (isCost)
        how.raster = RasterMeaning::Costs;
    Result<Problem> problem =
        options.mapFile.empty()
            ? options.map.value()
            : openFile(options.mapFile, how, task).map([&](const Opened& opened) {
                  notices = opened.notices;
                  return opened.problem;
              });
    PATHSCOPE_TRY(problem);
    PATHSCOPE_TRY(
        inFile(options.mapFile, restoreTerrain(problem->map, recorded, options.terrain, task)));
    return problem;
}

/// One reader takes both syntaxes.
class PosthocFormat : public FileFormat
{
public:
    PosthocFormat(Description description, PosthocSyntax syntax)
        : FileFormat(std::move(description))
        , m_syntax(syntax)
    {}

    Match match(const FileHead& head) const override
    {
        if (m_syntax == PosthocSyntax::PlainJson)
            return matchIf(head.beginsWith({"{"}), Match::Likely);
        return std::max(
            matchIf(head.beginsWith({"version:", "---", "events:", "views:"}), Match::Likely),
            matchIf(head.isText && head.isNamed({".yaml", ".yml"}), Match::Named));
    }

    /// The options go to the map first, because the run is made on the map that they give.
    Result<Opened> open(const std::string& path, const OpenOptions& options,
                        const Task& task) const override
    {
        std::optional<MapSource> map;
        Notes mapNotices;
        if (options.map || !options.mapFile.empty())
            map = [&](const auto& recorded) {
                return mapUnderTrace(recorded, options, mapNotices, task);
            };
        else if (options.terrain != TerrainOptions())
            return fail(Text::tr("the options for terrain need the map under this trace"));
        auto opened = openText(path).and_then(
            [&](const auto& file) { return openPosthoc(*file, path, map, task, options.rules); });
        if (opened)
            std::ranges::copy(mapNotices, std::back_inserter(opened->notices));
        return opened;
    }

    Result<Problem> roundTrip(const Problem& problem) const override
    {
        PATHSCOPE_TRY(checkIsNoWalk(problem));
        // Only a trace whose nodes have no places lacks a start.
        if (!problem.start)
            return Problem{
                Map(problem.map.width(), problem.map.height()), problem.rules, {}, problem.goal};
        QBuffer trace;
        const auto append = [&](std::string_view bytes) {
            trace.buffer().append(bytes.data(), std::ssize(bytes));
            return Result<>();
        };
        PATHSCOPE_TRY(writePosthoc(bareRun(problem), m_syntax, append, {}));
        trace.open(QIODevice::ReadOnly);
        return openPosthoc(trace, {}, std::nullopt, {}).map([&](Opened opened) {
            // A trace opens on an empty grid, whose size depends on how far the search went.
            opened.problem.map = Map(problem.map.width(), problem.map.height());
            return opened.problem;
        });
    }

protected:
    Result<> write(const Project& project, const ByteSink& sink, const Task& task) const override
    {
        return writePosthoc(project.runs.front().run, m_syntax, sink, task);
    }

private:
    PosthocSyntax m_syntax;
};

} // namespace

void addPosthocFormats(FormatList& list)
{
    constexpr auto trace = FileFormat::Content::Trace;
    list.push_back(
        std::make_unique<PosthocFormat>(FileFormat::Description{"posthoc-yaml",
                                                                Text::tr("Posthoc trace as YAML"),
                                                                trace,
                                                                {".yaml", ".yml"},
                                                                {".trace.yaml"},
                                                                {FileFormat::Choice::MapUnder}},
                                        PosthocSyntax::BlockYaml));
    list.push_back(
        std::make_unique<PosthocFormat>(FileFormat::Description{"posthoc-json",
                                                                Text::tr("Posthoc trace as JSON"),
                                                                trace,
                                                                {".json"},
                                                                {".trace.json"},
                                                                {FileFormat::Choice::MapUnder}},
                                        PosthocSyntax::PlainJson));
}

} // namespace pathscope
