#include "bench/BenchMaps.h"

#include "base/Strings.h"
#include "grid/Agents.h"
#include "grid/ProblemCodec.h"
#include "io/Opening.h"
#include "solvers/Digest.h"

#include <filesystem>

namespace pathscope {

namespace {

std::string hashOfMap(const Problem& problem)
{
    Digest digest;
    std::ignore = writeProblem({problem.map, problem.rules}, [&](std::string_view bytes) {
        digest.addBytes(bytes);
        return Result<>();
    });
    if (problem.sensor)
        digest.add("sensor", *problem.sensor);
    for (const auto& [time, cell, tile] : problem.timetable.changes())
        digest.add(time, toText(cell), int(tile));
    return shortHash(digest.hex());
}

std::vector<std::string> hashesOfEpochs(const MapHistory& history, const std::string& first)
{
    std::vector<std::string> pieces;
    pieces.reserve(history.pieces.size());
    for (const auto& [size, tiles] : history.pieces)
        pieces.push_back(
            Digest().add(toText(size)).addBytes(bytesOf(tiles.data(), tiles.size())).hex());
    std::vector<std::string> hashes{first};
    for (const auto& [piece, corner] : history.placements)
        hashes.push_back(
            shortHash(Digest().add(hashes.back(), pieces[piece], toText(corner)).hex()));
    return hashes;
}

std::string folderOf(const std::string& path)
{
    return std::filesystem::path(path).remove_filename().string();
}

} // namespace

std::size_t BenchMaps::add(Problem problem, std::string name)
{
    problem.agents.clear(); // A project's own are not what is asked.
    if (!m_plan.setup.agentCounts.empty())
        problem = withAgents(problem.map, {});
    problem.rules.diagonals = m_plan.setup.diagonals.value_or(problem.rules.diagonals);
    if (const auto sensor = m_plan.setup.sensor)
        problem.sensor = sensor;
    else if (problem.sensor)
        note(Error{Text::tr("the map has a robot that sees {0} cells far, so each query is a walk",
                            shortNumber(*problem.sensor)),
                   name}
                 .message());
    if (!problem.timetable.isEmpty())
        note(Error{Text::tr("the map has scheduled changes, so each query is a walk with no "
                            "expected cost"),
                   name}
                 .message());
    m_plan.mapHashes.push_back(hashOfMap(problem));
    m_plan.mapNames.push_back(std::move(name));
    m_plan.maps.push_back(std::move(problem));
    return m_plan.maps.size() - 1;
}

std::size_t BenchMaps::add(MapHistory history, const std::string& patchFile)
{
    const std::size_t map = add(Problem{Map(history.size.x, history.size.y), {.diagonals = true}},
                                fileNameOf(patchFile));
    m_epochHashes[map] = hashesOfEpochs(history, m_plan.mapHashes[map]);
    m_plan.mapHashes[map] = m_epochHashes[map].back();
    m_plan.histories[map] = std::move(history);
    m_plan.files.push_back(patchFile);
    return map;
}

const std::string& BenchMaps::hashAt(std::size_t map, std::size_t epoch) const
{
    return m_epochHashes.contains(map) ? m_epochHashes.at(map)[epoch] : m_plan.mapHashes[map];
}

Result<std::size_t> BenchMaps::addFile(const std::string& path)
{
    if (!m_added.contains(path))
        PATHSCOPE_TRY(open(path).map([&](const Opened* opened) {
            m_added[path] = add(opened->problem, fileNameOf(path));
            for (const std::string& notice : opened->notices)
                note(Error{notice, fileNameOf(path)}.message());
        }));
    return m_added[path];
}

Result<BenchMaps::Choice> BenchMaps::chooseFor(const std::string& scenarioPath,
                                               const ScenarioRow& row)
{
    const std::tuple key(scenarioPath, row.map, row.mapSize.x, row.mapSize.y);
    if (!m_choices.contains(key))
        PATHSCOPE_TRY(
            search(scenarioPath, row).map([&](const Choice& choice) { m_choices[key] = choice; }));
    return Result<Choice>{tl::in_place, m_choices[key]};
}

Result<const Opened*> BenchMaps::open(const std::string& path)
{
    const OpenOptions& options = m_plan.setup.opening;
    if (!m_opened.contains(path))
        PATHSCOPE_TRY(openFile(path, options, m_task).map([&](const Opened& opened) {
            m_opened[path] = {{opened.problem}, opened.notices};
            std::ranges::copy(inputsOf({path}, options), std::back_inserter(m_plan.files));
        }));
    return &m_opened[path];
}

Result<BenchMaps::Choice> BenchMaps::search(const std::string& scenarioPath, const ScenarioRow& row)
{
    const std::string& given = m_plan.setup.mapFile;
    Choice choice = fail(Text::tr("the map {0} is not beside the scenario", row.map));
    for (const std::string& path :
         given.empty() ? findScenarioMaps(scenarioPath, row.map) : Paths{given}) {
        const auto opened = open(path);
        PATHSCOPE_TRY(opened);
        const auto fits = row.checkFits((*opened)->problem.map);
        if (fits) {
            if (given.empty() && !path.starts_with(folderOf(scenarioPath)))
                note(Text::tr("the scenarios' maps are taken from {0}", folderOf(path)));
            choice = addFile(path);
            break;
        }
        choice = tl::unexpected(fits.error());
    }
    return Result<Choice>{tl::in_place, choice};
}

void BenchMaps::note(const std::string& text)
{
    if (std::ranges::count(m_plan.notes, text) == 0)
        m_plan.notes.push_back(text);
}

} // namespace pathscope
