// What the symbols of a maze mean. MazeRows.h deals with how they are laid out.
#include "base/Strings.h"
#include "formats/Maze.h"
#include "formats/MazeRows.h"

#include <fmt/ranges.h>

namespace pathscope {

namespace {

Result<> checkSymbols(const MazeRows& rows)
{
    const std::string known =
        fmt::format(".# 0123456789{}{}{}", startSymbols, goalSymbols, isDrawing(rows) ? "+-|" : "");
    std::array<bool, 256> isKnown{};
    for (const unsigned char symbol : known)
        isKnown[symbol] = true;
    for (const MazeRow& row : rows) {
        const std::string_view symbols = trimmed(row.text);
        const auto* const odd =
            std::ranges::find_if(symbols, [&](unsigned char symbol) { return !isKnown[symbol]; });
        if (odd == symbols.end())
            continue;
        const QChar shown = QString::fromUtf8(odd, symbols.end() - odd).append('\0').front();
        return fail(Text::tr("unknown symbol {0} in column {1}; the symbols are {2}",
                             shown.isPrint() && shown != QChar::ReplacementCharacter
                                 ? QString("'%1'").arg(shown).toStdString()
                                 : excerpt({odd, 1}),
                             odd - row.text.data() + 1, ". # ^ $ S E G A B 0-9"),
                    {}, row.line);
    }
    return {};
}

Result<> checkShape(const MazeRows& rows)
{
    const std::size_t width = rows[0].text.size();
    for (const MazeRow& row : rows) {
        if (row.text.size() != width)
            return fail(Text::tr("this row has {0} cells, but the rows above have {1}",
                                 row.text.size(), width),
                        {}, row.line);
    }
    return Map::checkSize(std::int64_t(width), std::ssize(rows));
}

class Interpreter
{
public:
    Interpreter(const MazeRows& rows, const GivenEnds& given, Notes& notes)
        : m_rows(rows)
        , m_given(given)
        , m_notes(notes)
        , m_problem{Map(int(rows[0].text.size()), int(rows.size()))}
    {
        for (const MazeRow& row : rows) {
            for (const unsigned char symbol : row.text)
                m_isUsed[symbol] = true;
        }
    }

    Result<Problem> interpret(bool isDrawn)
    {
        PATHSCOPE_TRY(findEnd(startSymbols, m_problem.start));
        PATHSCOPE_TRY(findEnd(goalSymbols, m_problem.goal));
        if (m_problem.start && symbolAt(*m_problem.start) != '^')
            m_notes.push_back(Text::tr("{0} is read as the start", symbolAt(*m_problem.start)));
        if (m_problem.goal && symbolAt(*m_problem.goal) != '$')
            m_notes.push_back(Text::tr("{0} is read as the goal", symbolAt(*m_problem.goal)));
        if (uses(" "))
            m_notes.push_back(Text::tr("spaces are read as floor"));

        std::array<Tile, 256> tiles{};
        tiles.fill(Tile::Floor);
        for (int weight = 2; weight <= 9; ++weight)
            tiles['0' + weight] = Tile(weight);
        tiles['#'] = tiles[chooseWallDigit()] = Tile::Wall;
        for (int y = 0; y < m_problem.map.height(); ++y)
            std::ranges::transform(m_rows[y].text, m_problem.map.tiles.mutableRow(y).begin(),
                                   [&](unsigned char symbol) { return tiles[symbol]; });
        placeHeavyWeights();
        if (isDrawn || uses(" "))
            takeOpeningsAsEnds();
        return m_problem;
    }

private:
    bool uses(std::string_view symbols) const
    {
        return std::ranges::any_of(symbols, [this](unsigned char each) { return m_isUsed[each]; });
    }

    char symbolAt(Point cell) const
    {
        return m_problem.map.contains(cell) ? m_rows[cell.y].text[cell.x] : '#';
    }

    std::optional<Point> start() const { return m_given.start ? m_given.start : m_problem.start; }
    std::optional<Point> goal() const { return m_given.goal ? m_given.goal : m_problem.goal; }

    Result<> findEnd(std::string_view symbols, std::optional<Point>& end) const
    {
        for (const char symbol : symbols) {
            for (int y = 0; uses({&symbol, 1}) && y < std::ssize(m_rows); ++y) {
                const std::string& text = m_rows[y].text;
                for (auto x = text.find(symbol); x != text.npos; x = text.find(symbol, x + 1)) {
                    if (end)
                        return fail(secondEnd(symbolAt(*end), symbol), {}, m_rows[y].line);
                    end = Point{int(x), y};
                }
            }
        }
        return {};
    }

    static std::string secondEnd(char first, char second)
    {
        return first == second
                   ? Text::tr("a second {0}, but a maze has one start and one goal",
                              excerpt({&second, 1}))
                   : Text::tr(
                         "{0} and {1} mark the same end, but a maze has one start and one goal",
                         excerpt({&first, 1}), excerpt({&second, 1}));
    }

    /// Whether an end stands on a 1, or has only those to step to.
    bool needsOnes(Point end) const
    {
        const std::string around{symbolAt({end.x - 1, end.y}), symbolAt({end.x + 1, end.y}),
                                 symbolAt({end.x, end.y - 1}), symbolAt({end.x, end.y + 1})};
        return symbolAt(end) == '1'
               || (symbolAt(end) != '0' && around.find('1') != around.npos
                   && around.find_first_not_of("1#") == around.npos);
    }

    unsigned char chooseWallDigit()
    {
        if (!uses("0123456789"))
            return '0';
        if (uses(".#23456789")) {
            m_notes.push_back(uses("0") ? Text::tr("digits are read as weights, and 0 as a wall")
                                        : Text::tr("digits are read as weights"));
            return '0';
        }
        const bool onesAreFloor = (start() || goal()) && (!start() || needsOnes(*start()))
                                  && (!goal() || needsOnes(*goal()));
        m_notes.push_back(
            onesAreFloor
                ? Text::tr("0 is read as a wall and 1 as floor, to suit the start and the goal")
                : Text::tr("1 is read as a wall and 0 as floor"));
        return onesAreFloor ? '0' : '1';
    }

    void placeHeavyWeights()
    {
        for (int y = 0; y < m_problem.map.height(); ++y) {
            std::size_t x = 0;
            for (const std::uint8_t weight : m_rows[y].heavyWeights) {
                x = m_rows[y].text.find('9', x);
                m_problem.map.tiles.mutableRow(y)[x++] = Tile(weight);
            }
        }
    }

    /// Only where there are just as many as there are ends to find.
    void takeOpeningsAsEnds()
    {
        const Map& map = m_problem.map;
        std::vector<Point> openings;
        for (int y = 0; y < map.height(); ++y) {
            const int step = y == 0 || y == map.height() - 1 ? 1 : std::max(map.width() - 1, 1);
            for (Point cell{0, y}; cell.x < map.width(); cell.x += step) {
                if (!isWall(map.tiles.at(cell)) && cell != start() && cell != goal())
                    openings.push_back(cell);
            }
        }
        if (std::ssize(openings) != int(!start()) + int(!goal()))
            return;
        if (!start()) {
            m_problem.start = openings.front();
            m_notes.push_back(
                Text::tr("the opening at {0} is read as the start", toText(openings.front())));
        }
        if (!goal()) {
            m_problem.goal = openings.back();
            m_notes.push_back(
                Text::tr("the opening at {0} is read as the goal", toText(openings.back())));
        }
    }

    const MazeRows& m_rows;
    const GivenEnds& m_given;
    Notes& m_notes;
    Problem m_problem;
    std::array<bool, 256> m_isUsed{};
};

Result<Problem> mazeOfRows(MazeRows rows, const GivenEnds& given, Notes& notes)
{
    if (!isDrawing(rows))
        PATHSCOPE_TRY(closeUpTable(rows, notes));
    dropNumbering(rows, notes);
    // An array or a ruler may have hidden it until now.
    const bool isDrawn = isDrawing(rows);
    if (std::ranges::all_of(rows, &MazeRow::isBlank))
        return fail(Text::tr("there are no cells in this text"));
    respell(rows, notes);
    PATHSCOPE_TRY(checkSymbols(rows));
    PATHSCOPE_TRY(squareUp(rows, notes));
    PATHSCOPE_TRY(checkShape(rows));
    if (isDrawn) {
        rows = cellsOfDrawing(rows);
        notes.push_back(
            Text::tr("the drawing is read as {0} x {1} cells: one for each room, wall and post",
                     rows[0].text.size(), rows.size()));
    }
    return Interpreter(rows, given, notes).interpret(isDrawn);
}

/// Whether the first lines give a size shows only once what is below them has been read.
Result<Problem> mazeBelowHeading(MazeRows rows, const GivenEnds& given, Notes& notes)
{
    dropTitle(rows, notes);
    Result<> status;
    for (const int count : {1, 2}) {
        auto size = SizeLines::of(rows, count);
        if (!size)
            break;
        const std::string numbers = fmt::format("{}", fmt::join(size->numbers, " x "));
        Notes guesses = notes;
        guesses.push_back(Text::tr("{0} is read as the maze's size, and skipped", numbers));
        auto maze = mazeOfRows(std::move(size->below), given, guesses);
        if (!maze) {
            status = tl::unexpected(maze.error());
            continue;
        }
        const Map& map = maze->map;
        if (size->describe(map.width(), map.height())) {
            notes = guesses;
            return maze;
        }
        if (size->couldBeRowsOf(map.width()))
            return mazeOfRows(std::move(rows), given, notes);
        status =
            fail(Text::tr("this gives the size {0}, but what follows has {1} rows of {2} cells",
                          numbers, map.height(), map.width()),
                 {}, size->lines[0].line);
    }
    PATHSCOPE_TRY(status);
    return mazeOfRows(std::move(rows), given, notes);
}

} // namespace

Result<Problem> readMaze(LineReader& lines, const GivenEnds& given, Notes& notes)
{
    return inFile(lines.name(), readMazeRows(lines).and_then([&](MazeRows rows) {
        return mazeBelowHeading(std::move(rows), given, notes);
    }));
}

Result<Problem> readMaze(LineReader& lines)
{
    Notes ignored;
    return readMaze(lines, {}, ignored);
}

} // namespace pathscope
