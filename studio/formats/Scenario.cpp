#include "formats/Scenario.h"

#include "base/Strings.h"

#include <filesystem>

namespace pathscope {

namespace {

std::string_view unquoted(std::string_view field)
{
    field = trimmed(field);
    return field.size() >= 2 && field.front() == '"' && field.back() == '"'
               ? field.substr(1, field.size() - 2)
               : field;
}

Result<ScenarioRow> parseScenarioRow(std::string_view line)
{
    std::vector<std::string_view> fields;
    for (const std::string_view separators : {"\t", ";", ",", " \t"}) {
        if (fields.size() < 9)
            fields = split(line, separators);
    }
    if (fields.size() < 9)
        return fail(Text::tr("a row has 9 fields, but this one has {0}", fields.size()));

    // Counted from the end, because the map's name may hold spaces.
    const std::span<const std::string_view> numbers = std::span(fields).last(7);
    std::array<int, 7> whole{};
    for (std::size_t index = 0; index < whole.size(); ++index) {
        const std::string_view field = unquoted(index < 6 ? numbers[index] : fields[0]);
        const auto number = parseNumber<int>(field);
        if (!number || *number < 0)
            return fail(Text::tr("{0} is not a whole number", excerpt(field)));
        whole[index] = *number;
    }
    std::string costText(unquoted(numbers[6]));
    std::ranges::replace(costText, ',', '.');
    const auto cost = parseNumber<double>(costText);
    if (!cost || !(*cost >= 0))
        return fail(Text::tr("{0} is not a cost", excerpt(numbers[6])));

    ScenarioRow row{.bucket = whole[6],
                    .map =
                        std::string(unquoted({fields[1].begin(), fields[fields.size() - 8].end()})),
                    .mapSize = {whole[0], whole[1]},
                    .start = {whole[2], whole[3]},
                    .goal = {whole[4], whole[5]}};
    row.cost = *cost == 0 && row.start != row.goal ? infiniteCost : *cost;
    return row;
}

} // namespace

Result<> ScenarioRow::checkFits(const Map& found) const
{
    if (mapSize == Point{found.width(), found.height()})
        return {};
    return fail(Text::tr("the row is for a map of {0} x {1} cells, but its map has {2} x {3}",
                         mapSize.x, mapSize.y, found.width(), found.height()));
}

Result<Scenario> readScenario(LineReader& lines)
{
    Scenario scenario;
    int index = 0;
    while (const auto line = lines.next()) {
        if (line->find_first_not_of(",;\t") == std::string_view::npos)
            continue;
        auto row = parseScenarioRow(*line);
        if (row) {
            std::tie(row->line, row->index) = std::pair(lines.lineNumber(), index++);
            scenario.rows.push_back(std::move(*row));
        } else if (lowered(line->substr(0, 8)).find("version") == std::string::npos) {
            scenario.skipped.add(lines.failHere(row.error().cause).value());
            ++index;
        }
    }
    PATHSCOPE_TRY(lines.status());
    if (index == 0)
        return fail(Text::tr("the scenario has no rows"), lines.name());
    return scenario;
}

Result<Scenario> openScenario(const std::string& path)
{
    return LineReader::open(path).and_then([](LineReader lines) { return readScenario(lines); });
}

std::string scenarioOfAgents(const Problem& problem, const std::string& mapName,
                             std::span<const int> costs)
{
    std::string text = "version 1\n";
    for (std::size_t agent = 0; agent < problem.agents.size(); ++agent) {
        const auto [start, goal] = problem.agents[agent];
        text += fmt::format("0\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", mapName, problem.map.width(),
                            problem.map.height(), start.x, start.y, goal.x, goal.y,
                            costs.empty() ? 0 : costs[agent]);
    }
    return text;
}

std::vector<std::string> findScenarioMaps(const std::string& scenarioPath,
                                          const std::string& mapName)
{
    std::vector<std::string> paths;
    const auto look = [&](const std::filesystem::path& beside, const std::string& name) {
        if (const auto path = fileNamedBy(beside.string(), name))
            paths.push_back(*path);
    };
    const std::filesystem::path scenario(scenarioPath);
    const std::string bareName = foreignFileNameOf(mapName);
    for (const std::string& name : {mapName, bareName, "maps/" + bareName})
        look(scenario, name);
    if (hasSuffix(scenarioPath, ".map.scen"))
        look(scenario, scenario.stem().string());

    // HOG2 has maps/SET beside scenarios/SET, and the latter may have folders within it.
    const std::size_t inMaps = mapName.find("maps/");
    std::error_code ignored;
    std::filesystem::path folder = absolute(scenario, ignored).lexically_normal().parent_path();
    std::filesystem::path set;
    for (int level = 0; level < 3; ++level) {
        // A name is confined to the folder of the file that gives it: here, to maps.
        const std::filesystem::path withinMaps =
            folder.parent_path() / "maps" / scenario.filename();
        look(withinMaps, (set / bareName).string());
        if (inMaps != std::string::npos)
            look(withinMaps, mapName.substr(inMaps + 5));
        set = folder.filename();
        folder = folder.parent_path();
    }
    return paths;
}

} // namespace pathscope
