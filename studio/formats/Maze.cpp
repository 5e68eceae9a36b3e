#include "formats/Maze.h"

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

std::string weightedMazeText(const Problem& problem)
{
    std::string text = mazeText(problem);
    const std::size_t rowLength = problem.map.width() + 1;
    problem.map.area().forEach([&](Point cell) {
        char& symbol = text[cell.y * rowLength + cell.x];
        if (const int weight = weightOf(problem.map.tiles.at(cell)); weight > 1 && symbol == '.')
            symbol = char('0' + std::min(weight, 9));
    });
    return text;
}

} // namespace pathscope
