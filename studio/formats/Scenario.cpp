#include "formats/Scenario.h"

#include "base/Strings.h"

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

Result<std::vector<ScenarioRow>> readScenario(LineReader& lines)
{
    std::vector<ScenarioRow> rows;
    while (const auto line = lines.next()) {
        const bool isHeader =
            rows.empty() && lowered(line->substr(0, 8)).find("version") != std::string::npos;
        if (isHeader || line->find_first_not_of(",;\t") == std::string_view::npos)
            continue;
        auto row = parseScenarioRow(*line);
        if (!row)
            return lines.failHere(row.error().cause);
        row->line = lines.lineNumber();
        rows.push_back(std::move(*row));
    }
    PATHSCOPE_TRY(lines.status());
    if (rows.empty())
        return fail(Text::tr("the scenario has no rows"), lines.name());
    return rows;
}

std::optional<std::string> findScenarioMap(const std::string& scenarioPath,
                                           const std::string& mapName)
{
    const std::string scenarioName = fileNameOf(scenarioPath);
    const std::string bareName = mapName.substr(mapName.find_last_of("/\\") + 1);
    for (const std::string& name : {mapName, bareName, "maps/" + bareName}) {
        if (auto path = fileNamedBy(scenarioPath, name))
            return path;
    }
    // As in arena.map.scen.
    return hasSuffix(scenarioName, ".map.scen")
               ? fileNamedBy(scenarioPath, scenarioName.substr(0, scenarioName.size() - 5))
               : std::nullopt;
}

} // namespace pathscope
