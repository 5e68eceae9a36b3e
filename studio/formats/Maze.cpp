#include "formats/Maze.h"

#include "base/Strings.h"
#include "grid/StepRules.h"

namespace pathscope {

std::string withoutSeparators(std::string_view row)
{
    if (row.size() < 2 || std::string_view(",;\t").find(row[1]) == std::string_view::npos)
        return std::string(row);
    std::string symbols;
    for (std::size_t index = 0; index < row.size(); index += 2) {
        if (index + 1 < row.size() && row[index + 1] != row[1])
            return std::string(row);
        symbols += row[index];
    }
    return symbols;
}

Problem mazeFromSymbols(std::string_view symbols, int width)
{
    Problem problem{Map(width, int(symbols.size() / width))};
    for (int y = 0; y < problem.map.height(); ++y) {
        std::ranges::transform(
            symbols.substr(std::size_t(y) * width, width), problem.map.tiles.mutableRow(y).begin(),
            [](char symbol) { return symbol == '#' ? Tile::Wall : Tile::Floor; });
    }
    const auto placeOf = [&](char symbol) {
        const std::size_t index = symbols.find(symbol);
        return index == std::string_view::npos
                   ? std::nullopt
                   : std::optional(Point{int(index % width), int(index / width)});
    };
    problem.start = placeOf('^');
    problem.goal = placeOf('$');
    return problem;
}

Result<Problem> readMaze(LineReader& lines)
{
    std::string symbols;
    std::size_t width = 0;
    std::string endsSeen;
    while (const auto line = lines.next()) {
        const std::string row = withoutSeparators(*line);
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x] == '.' || row[x] == '#')
                continue;
            if (row[x] != '^' && row[x] != '$')
                return lines.failHere(
                    Text::tr("unknown symbol {0} in column {1}; the symbols are {2}",
                             excerpt(row.substr(x, 1)), x + 1, ". # ^ $"));
            if (endsSeen.find(row[x]) != std::string::npos)
                return lines.failHere(
                    Text::tr("a second {0}, but a maze has one start and one goal",
                             excerpt(row.substr(x, 1))));
            endsSeen += row[x];
        }
        if (width != 0 && row.size() != width)
            return lines.failHere(
                Text::tr("this row has {0} cells, but the rows above have {1}", row.size(), width));
        width = row.size();
        symbols += row;
        if (const auto fits =
                Map::checkSize(std::int64_t(width), std::int64_t(symbols.size() / width));
            !fits)
            return lines.failHere(fits.error().cause);
    }
    PATHSCOPE_TRY(lines.status());
    if (symbols.empty())
        return fail(Text::tr("the file is empty"), lines.name());
    return mazeFromSymbols(symbols, int(width));
}

std::string mazeText(const Problem& problem, std::string_view rowEnd)
{
    const Map& map = problem.map;
    std::string text;
    const std::size_t rowLength = map.width() + rowEnd.size();
    text.reserve(rowLength * map.height());
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x)
            text += groundCost(map, {x, y}) == infiniteCost ? '#' : '.';
        text += rowEnd;
    }
    for (const auto& [end, symbol] : {std::pair{problem.start, '^'}, {problem.goal, '$'}}) {
        if (end)
            text[end->y * rowLength + end->x] = symbol;
    }
    return text;
}

} // namespace pathscope
