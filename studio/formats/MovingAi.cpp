#include "formats/MovingAi.h"

#include "base/Strings.h"
#include "formats/Maze.h"
#include "grid/StepRules.h"

namespace pathscope {

namespace {

constexpr Tile unknownTile{255};

constexpr std::array<Tile, 256> tileOfSymbol = [] {
    std::array<Tile, 256> tiles{};
    tiles.fill(unknownTile);
    tiles['.'] = tiles['G'] = tiles['g'] = Tile::Floor;
    tiles['E'] = tiles['e'] = Tile::Floor; // a warehouse's station
    tiles['B'] = tiles['b'] = Tile::Floor; // Warcraft's blight
    tiles['@'] = tiles['O'] = tiles['o'] = Tile::Wall;
    tiles['S'] = tiles['s'] = Tile::Swamp;
    tiles['T'] = tiles['t'] = Tile::Tree;
    tiles['W'] = tiles['w'] = Tile::Water;
    return tiles;
}();

Tile tileOf(char symbol)
{
    return tileOfSymbol[std::uint8_t(symbol)];
}

struct MapHeader
{
    int width;
    int height;
    bool countsCorners; ///< its type is octile-corner
};

Result<MapHeader> readMapHeader(LineReader& lines)
{
    bool countsCorners = false;
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    while (const auto line = lines.next()) {
        const std::string text = lowered(*line);
        const auto words = split(text, " \t,;");
        const std::string_view key = words.empty() ? "" : words[0];
        if (key == "map" && width && height) {
            PATHSCOPE_TRY(inFile(lines.name(), Map::checkSize(*width, *height)));
            return MapHeader{int(*width), int(*height), countsCorners};
        }
        if (key == "type") {
            countsCorners = words.back() == "octile-corner";
            continue;
        }
        const auto number = words.size() == 2 ? parseNumber<std::int64_t>(words[1]) : std::nullopt;
        if (!number || (key != "width" && key != "height"))
            return lines.failHere(Text::tr(
                "expected 'height N', 'width N' and then 'map', but found {0}", excerpt(*line)));
        (key == "width" ? width : height) = number;
    }
    PATHSCOPE_TRY(lines.status());
    return lines.failHere(Text::tr("the file ends before the line 'map'"));
}

/// All the rows below the header, which are twice its height if heights come first.
Result<std::vector<std::string>> readMapRows(LineReader& lines, const MapHeader& header)
{
    std::vector<std::string> rows;
    int heightRows = 0;
    while (const auto line = lines.next()) {
        std::string row = withoutSeparators(*line);
        if (rows.empty() && header.countsCorners && row[0] >= '0' && row[0] <= '9')
            heightRows = header.height;
        if (std::ssize(rows) == heightRows + header.height)
            return lines.failHere(
                Text::tr("there are more rows than the {0} that the header gives", rows.size()));
        if (std::ssize(row) != header.width)
            return lines.failHere(Text::tr("this row has {0} cells, but the header gives {1}",
                                           row.size(), header.width));
        const std::size_t x = std::ranges::find(row, unknownTile, tileOf) - row.begin();
        if (std::ssize(rows) >= heightRows && x < row.size())
            return lines.failHere(Text::tr("unknown symbol {0} in column {1}; the symbols are {2}",
                                           excerpt(row.substr(x, 1)), x + 1, ". G S E B W @ O T"));
        rows.push_back(std::move(row));
    }
    PATHSCOPE_TRY(lines.status());
    if (std::ssize(rows) < heightRows + header.height)
        return lines.failHere(Text::tr("the map ends after {0} rows, but the header gives {1}",
                                       rows.size(), heightRows + header.height));
    return rows;
}

Opened mapOfSymbols(std::span<const std::string> rows, int width, int height)
{
    Map map(width, height);
    for (int y = 0; y < height; ++y)
        std::ranges::transform(std::string_view(rows[y]).substr(0, width),
                               map.tiles.mutableRow(y).begin(), tileOf);
    return Opened{{Problem{std::move(map), {.diagonals = true}}}};
}

/// As HOG2's Map::loadOctileCorner reads them: a height for each corner, then a symbol for each,
/// which stands for the cell below it and to its right. A small letter is a ramp. Any other cell
/// is flat, and so has a cliff at an edge unless its corners are level. A maze has nothing
/// between its cells, so that whole cell becomes a wall.
Result<Opened> mapOfCorners(std::span<const std::string> heights,
                            std::span<const std::string> symbols)
{
    const int width = int(heights.front().size()) - 1;
    const int height = int(heights.size()) - 1;
    PATHSCOPE_TRY(Map::checkSize(width, height));
    Opened opened = mapOfSymbols(symbols, width, height);
    Map& map = opened.problem.map;
    int cliffs = 0;
    map.area().forEach([&](Point cell) {
        const auto [x, y] = cell;
        const char level = heights[y][x];
        const bool isLevel = heights[y][x + 1] == level && heights[y + 1][x] == level
                             && heights[y + 1][x + 1] == level;
        const bool isRamp = symbols[y][x] >= 'a';
        if (!isLevel && !isRamp && !isWall(map.tiles.at(cell))) {
            map.tiles.set(cell, Tile::Wall);
            ++cliffs;
        }
    });
    opened.notices.push_back(
        Text::tr("the heights of an octile-corner map are not kept; cells on cliffs that became "
                 "walls: {0}",
                 cliffs));
    return opened;
}

} // namespace

Result<Opened> readMovingAiMap(LineReader& lines)
{
    const auto header = readMapHeader(lines);
    PATHSCOPE_TRY(header);
    const auto rows = readMapRows(lines, *header);
    PATHSCOPE_TRY(rows);
    if (std::ssize(*rows) == header->height)
        return mapOfSymbols(*rows, header->width, header->height);
    return inFile(lines.name(), mapOfCorners(std::span(*rows).first(header->height),
                                             std::span(*rows).last(header->height)));
}

std::string movingAiText(const Map& map)
{
    std::string text =
        fmt::format("type octile\nheight {}\nwidth {}\nmap\n", map.height(), map.width());
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const Tile tile = map.tiles.at({x, y});
            if (tile >= Tile::Water && tile <= Tile::Tree)
                text += "WST"[int(tile) - int(Tile::Water)];
            else
                text += groundCost(map, {x, y}) == infiniteCost ? '@' : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace pathscope
