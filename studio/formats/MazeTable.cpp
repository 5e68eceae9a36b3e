#include "base/Strings.h"
#include "formats/MazeRows.h"
#include "grid/Map.h"

#include <set>

namespace pathscope {

namespace {

constexpr std::string_view cellSeparators = ",;\t";

bool isQuoted(std::string_view text)
{
    return text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
}

std::string_view withinQuotes(std::string_view text)
{
    return isQuoted(text) ? text.substr(1, text.size() - 2) : text;
}

/// The innermost lists of an array in Python, JSON, C or MATLAB. Nothing if there are none.
MazeRows listsIn(const MazeRows& lines)
{
    MazeRows lists;
    std::optional<MazeRow> open;
    for (const MazeRow& line : lines) {
        // What is assigned to may have brackets too, as in maze[4][4].
        const std::size_t equals = lists.empty() ? line.text.find('=') : std::string::npos;
        for (const char symbol : std::string_view(line.text).substr(equals + 1)) {
            if (symbol == '[' || symbol == '{')
                open = MazeRow{{}, line.line};
            else if (open && (symbol == ']' || symbol == '}'))
                lists.push_back(*std::exchange(open, std::nullopt));
            else if (open)
                open->text += symbol;
        }
        if (open)
            open->text += '\n';
    }
    if (open)
        lists.push_back(*open);
    return lists;
}

/// A single list holds all the rows: as strings, or ended by semicolons or by lines.
MazeRows rowsOfList(const MazeRow& list)
{
    const bool hasStrings = list.text.find_first_of("\"'") != std::string::npos;
    MazeRows rows;
    std::uint64_t line = list.line;
    const char* counted = list.text.data();
    for (const std::string_view row : split(list.text, hasStrings ? ",\n" : ";\n")) {
        line += std::count(std::exchange(counted, row.data()), row.data(), '\n');
        if (!trimmed(row).empty())
            rows.push_back({std::string(withinQuotes(trimmed(row))), line});
    }
    return rows;
}

/// Whether every other column is empty, as when a program prints a space after each cell.
bool isSpacedOut(const MazeRows& rows)
{
    std::array<bool, 2> isUsed{};
    std::size_t widest = 0;
    bool hasOtherFloor = false;
    for (const MazeRow& row : rows) {
        for (std::size_t x = 0; x < row.text.size(); ++x)
            isUsed[x % 2] = isUsed[x % 2] || row.text[x] != ' ';
        widest = std::max(widest, trimmed(row.text).size());
        hasOtherFloor = hasOtherFloor || row.text.find_first_of(".0123456789") != std::string::npos;
    }
    // In a narrow maze or a single row, that may be chance.
    return isUsed[0] != isUsed[1] && (hasOtherFloor ? widest > 1 : widest > 5 && rows.size() > 2);
}

/// A number, or 1 for true and 0 for false.
std::optional<double> valueOf(std::string_view cell)
{
    if (const auto number = parseNumber<double>(cell))
        return number;
    const std::string word = lowered(cell);
    return word == "true" || word == "false" ? std::optional<double>(word == "true") : std::nullopt;
}

/// Whether there are only numbers, and spaces between some. A number of several digits may also be
/// a run of cells, so it counts only if all rows have as many numbers.
bool isMatrix(const MazeRows& rows)
{
    std::set<std::size_t> counts;
    bool hasLongNumbers = false;
    for (const MazeRow& row : rows) {
        const auto words = split(row.text);
        if (words.size() == 1)
            return false;
        for (const std::string_view word : words) {
            const auto value = valueOf(word);
            if (!value || (word.size() > 1 && word[0] == '0' && word[1] != '.'))
                return false;
            hasLongNumbers = hasLongNumbers || *value > 9;
        }
        if (!words.empty())
            counts.insert(words.size());
    }
    return !hasLongNumbers || counts.size() == 1;
}

/// An empty cell counts, unless it follows the last separator.
std::vector<std::string_view> cellsOf(std::string_view row)
{
    const std::size_t first = trimmed(row).find_first_of(cellSeparators);
    if (first == std::string_view::npos)
        return split(row, " \t\n");
    const char separator = trimmed(row)[first];
    std::vector<std::string_view> cells;
    for (row = separator == '\t' ? row : trimmed(row); !row.empty();) {
        const std::size_t end = std::min(row.find(separator), row.size());
        cells.push_back(row.substr(0, end));
        row.remove_prefix(std::min(end + 1, row.size()));
    }
    return cells;
}

/// Whether the cells are 0 and 100, as robots give the percentage to which each is occupied.
bool isOccupancy(const MazeRows& rows)
{
    bool hasWalls = false;
    for (const MazeRow& row : rows) {
        for (const std::string_view cell : cellsOf(row.text)) {
            const auto value = valueOf(withinQuotes(trimmed(cell)));
            if (value != 0 && value != 100)
                return false;
            hasWalls = hasWalls || value == 100;
        }
    }
    return hasWalls;
}

Result<> closeUpCells(MazeRow& row, bool isOccupancy)
{
    std::string symbols;
    for (std::string_view cell : cellsOf(row.text)) {
        cell = withinQuotes(trimmed(cell));
        const double value = valueOf(cell).value_or(-1);
        if (isOccupancy)
            symbols += value == 0 ? '.' : '#';
        else if (value >= 0 && value <= weightOf(Tile::Heaviest) && value == std::floor(value))
            symbols += char('0' + std::min(int(value), 9));
        else if (cell.size() <= 1)
            symbols += cell.empty() ? ' ' : cell[0];
        else
            return fail(Text::tr("{0} is not a cell of a maze, which is one symbol or a whole "
                                 "number from 0 to 99",
                                 excerpt(cell)),
                        {}, row.line);
        if (symbols.back() == '9')
            row.heavyWeights.push_back(std::uint8_t(value));
    }
    row.text = symbols;
    return {};
}

bool hasTruthValues(const MazeRow& row)
{
    const std::string text = lowered(row.text);
    return text.find("true") != text.npos || text.find("false") != text.npos;
}

bool hasSeparators(const MazeRow& row)
{
    return trimmed(row.text).find_first_of(cellSeparators) != std::string_view::npos;
}

} // namespace

Result<> closeUpTable(MazeRows& rows, Notes& notes)
{
    const auto first = std::ranges::find_if_not(rows, &MazeRow::isBlank);
    const bool isArray =
        first != rows.end() && first->text.find_first_of("[{") != std::string::npos;
    const MazeRows lists = isArray ? listsIn(rows) : MazeRows();
    if (!lists.empty())
        rows = lists.size() == 1 ? rowsOfList(lists[0]) : lists;
    const bool hasWords = lists.size() > 1 || isMatrix(rows);
    if (!hasWords && std::ranges::none_of(rows, hasSeparators) && isSpacedOut(rows)) {
        notes.push_back(Text::tr("every other column is empty, and is skipped"));
        const auto filled = std::ranges::find_if_not(rows, &MazeRow::isBlank);
        const std::size_t used = filled->text.find_first_not_of(' ') % 2;
        for (MazeRow& row : rows) {
            std::string symbols;
            for (std::size_t x = used; x < row.text.size(); x += 2)
                symbols += row.text[x];
            row.text = symbols;
        }
    }
    if (!hasWords && std::ranges::none_of(rows, hasSeparators))
        return {};
    const bool hasPercentages = isOccupancy(rows);
    if (hasPercentages)
        notes.push_back(Text::tr("100 is read as a wall and 0 as floor"));
    if (std::ranges::any_of(rows, hasTruthValues))
        notes.push_back(Text::tr("true is read as 1 and false as 0"));
    for (MazeRow& row : rows) {
        if (hasWords || hasSeparators(row))
            PATHSCOPE_TRY(closeUpCells(row, hasPercentages));
    }
    return {};
}

Result<> checkIsNoPointList(const MazeRows& rows)
{
    std::set<std::pair<double, double>> places;
    std::set<double> columns;
    std::set<double> lines;
    std::size_t count = 0;
    bool couldBeWeights = true;
    for (const MazeRow& row : rows) {
        const auto words = split(row.text, " ,;\t");
        if (words.size() != 3 || !std::ranges::all_of(words, [](std::string_view word) {
                return std::isfinite(parseNumber<double>(word).value_or(NAN));
            })) {
            if (row.isBlank() || &row == &rows.front()) // It may name the columns.
                continue;
            return {};
        }
        const double x = parseNumber<double>(words[0]).value_or(0);
        const double y = parseNumber<double>(words[1]).value_or(0);
        places.emplace(x, y);
        columns.insert(x);
        lines.insert(y);
        ++count;
        for (const double each : {x, y})
            couldBeWeights = couldBeWeights && each >= 0 && each <= 100 && each == std::floor(each);
    }
    const bool fillsGrid =
        columns.size() > 2 && lines.size() > 2 && count == columns.size() * lines.size();
    if (count < 4 || places.size() < count || (couldBeWeights && !fillsGrid))
        return {};
    return fail(Text::tr("this is a list of points (XYZ), which Pathscope does not read; "
                         "gdal_translate or gdal_grid can make a GeoTIFF of it"));
}

} // namespace pathscope
