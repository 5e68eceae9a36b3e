#include "base/Strings.h"
#include "formats/MazeRows.h"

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

/// Whether there are only numbers, and spaces between some.
bool isMatrix(const MazeRows& rows)
{
    const auto isNumber = [](std::string_view word) {
        const double number = parseNumber<double>(word).value_or(-1);
        return number == 0 ? word.size() == 1 || word[1] == '.'
                           : number >= 1 && number <= 9 && word[0] != '0';
    };
    return std::ranges::all_of(rows, [&](const MazeRow& row) {
        const auto words = split(row.text);
        return words.size() != 1 && std::ranges::all_of(words, isNumber);
    });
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

Result<> closeUpCells(MazeRow& row)
{
    std::string symbols;
    for (std::string_view cell : cellsOf(row.text)) {
        cell = withinQuotes(trimmed(cell));
        const double number = cell.size() > 1 ? parseNumber<double>(cell).value_or(-1) : -1;
        if (cell.size() <= 1)
            symbols += cell.empty() ? ' ' : cell[0];
        else if (number >= 0 && number <= 9 && number == std::floor(number))
            symbols += char('0' + int(number));
        else
            return fail(Text::tr("{0} is not a cell of a maze, which is one symbol or one digit",
                                 excerpt(cell)),
                        {}, row.line);
    }
    row.text = symbols;
    return {};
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
    for (MazeRow& row : rows) {
        if (hasWords || hasSeparators(row))
            PATHSCOPE_TRY(closeUpCells(row));
    }
    return {};
}

} // namespace pathscope
