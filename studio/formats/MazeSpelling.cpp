// Symbols whose meaning depends on which others a maze uses.
#include "formats/MazeRows.h"

namespace pathscope {

namespace {

class Census
{
public:
    explicit Census(const MazeRows& rows)
    {
        for (const MazeRow& row : rows) {
            for (const unsigned char symbol : row.text)
                ++m_counts[symbol];
            m_total += row.text.size();
        }
    }

    std::size_t of(std::string_view symbols) const
    {
        std::size_t count = 0;
        for (const unsigned char symbol : symbols)
            count += m_counts[symbol];
        return count;
    }

    bool hasOnly(std::string_view symbols) const { return of(symbols) == m_total; }

private:
    std::array<std::size_t, 256> m_counts{};
    std::size_t m_total = 0;
};

} // namespace

void respell(MazeRows& rows, Notes& notes)
{
    const Census count(rows);
    const auto replace = [&](char symbol, char usual) {
        for (MazeRow& row : rows)
            std::ranges::replace(row.text, symbol, usual);
    };
    if (isDrawing(rows)) {
        if (count.of("+") == 0)
            replace('o', '+');
    } else if (count.of("#01") == 0 && (count.of("X") == 0 || count.of("*") == 0)
               && count.of("X*") > 1) {
        // Beside other walls these may be a path, and one alone may be the goal.
        const char wall = count.of("X") > 0 ? 'X' : '*';
        replace(wall, '#');
        notes.push_back(Text::tr("{0} is read as a wall", wall));
    }

    const auto takeAsGoal = [&](char symbol) {
        replace(symbol, '$');
        notes.push_back(Text::tr("{0} is read as the goal", symbol));
    };
    if (count.hasOnly("0123 ") && count.of("0") > 0 && count.of("1") > 0 && count.of("2") == 1
        && count.of("3") == 1) {
        replace('2', '^');
        notes.push_back(Text::tr("{0} is read as the start", '2'));
        takeAsGoal('3');
    } else if (count.of("Ss") == 1 && count.of(goalSymbols) == 0 && count.of("FT") == 1) {
        takeAsGoal(count.of("F") > 0 ? 'F' : 'T');
    }
}

} // namespace pathscope
