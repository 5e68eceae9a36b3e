#include "base/Strings.h"
#include "formats/MazeRows.h"

#include <numeric>

namespace pathscope {

namespace {

/// How the characters along one axis of a drawing fall into cells.
class Pitch
{
public:
    void addWallAt(std::size_t place) { m_step = std::gcd(m_step, place); }
    void keepEveryCharacter() { m_step = 1; }
    bool spans(std::size_t length) const { return m_step + 1 >= length; }

    /// Walls have the even cells, and all that lies between two of them is one odd cell.
    std::size_t cellAt(std::size_t place) const
    {
        return m_step < 2 ? place : place / m_step * 2 + (place % m_step != 0 ? 1 : 0);
    }

private:
    std::size_t m_step = 0;
};

} // namespace

bool isDrawing(const MazeRows& rows)
{
    const auto first = std::ranges::find_if_not(rows, &MazeRow::isBlank);
    const std::string_view top = first == rows.end() ? "" : trimmed(first->text);
    return top.starts_with('+') || (top.starts_with('o') && top.find("-o") != top.npos);
}

MazeRows cellsOfDrawing(const MazeRows& rows)
{
    const std::size_t width = rows[0].text.size();
    Pitch across;
    Pitch down;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const char symbol = rows[y].text[x];
            if (symbol == '+' || symbol == '|')
                across.addWallAt(x);
            if (symbol == '+' || symbol == '-')
                down.addWallAt(y);
        }
    }
    // A mere frame around a maze of symbols.
    if (across.spans(width) && down.spans(rows.size())) {
        across.keepEveryCharacter();
        down.keepEveryCharacter();
    }

    MazeRows cells(down.cellAt(rows.size() - 1) + 1,
                   {std::string(across.cellAt(width - 1) + 1, '.')});
    for (std::size_t y = 0; y < rows.size(); ++y) {
        MazeRow& row = cells[down.cellAt(y)];
        row.line = rows[y].line;
        for (std::size_t x = 0; x < width; ++x) {
            const char symbol = rows[y].text[x];
            char& cell = row.text[across.cellAt(x)];
            if (symbol != ' ' && cell == '.')
                cell = symbol == '+' || symbol == '-' || symbol == '|' ? '#' : symbol;
        }
    }
    return cells;
}

} // namespace pathscope
