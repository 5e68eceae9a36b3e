#include "formats/FornaxDecoder.h"

#include "base/Strings.h"
#include "formats/Maze.h"
#include "grid/Routing.h"

namespace pathscope {

Result<Point> parseFornaxHeader(std::string_view line)
{
    const std::string text = lowered(line.substr(0, 200));
    const auto words = split(text, " \t:,;=");
    const auto valueOf = [&](std::string_view key) -> std::optional<std::int64_t> {
        if (words.size() != 4 || (words[0] != key && words[2] != key))
            return std::nullopt;
        return parseNumber<std::int64_t>(words[words[0] == key ? 1 : 3]);
    };
    const auto columns = valueOf("cols");
    const auto rows = valueOf("rows");
    if (!columns || !rows)
        return fail(Text::tr("expected 'rows:N cols:M', but found {0}", excerpt(line)));
    PATHSCOPE_TRY(Map::checkSize(*columns, *rows));
    return Point{int(*columns), int(*rows)};
}

FornaxDecoder::FornaxDecoder(Run& run)
    : m_problem(run.problem())
    , m_geometry(m_problem.map.geometry())
    , m_writer(run.log())
    , m_previous(mazeText(m_problem, ""))
    , m_enteredAt(m_previous.size())
{}

std::optional<std::string_view> FornaxDecoder::symbolsOf(std::string_view line,
                                                         std::size_t cellCount)
{
    if (line.starts_with('|') || line.starts_with('!'))
        line.remove_prefix(1);
    return line.size() == cellCount ? std::optional(line) : std::nullopt;
}

Point FornaxDecoder::pointAt(std::size_t index) const
{
    return {int(index) % m_geometry.width(), int(index) / m_geometry.width()};
}

Result<> FornaxDecoder::decode(std::string_view line)
{
    const auto symbols = symbolsOf(line, m_previous.size());
    if (!symbols) {
        ++m_skipped;
        return {};
    }
    const std::size_t head = symbols->find('@');
    const Cell cell = head == std::string_view::npos ? noCell : m_geometry.cellAt(pointAt(head));
    if (m_lines++ > 0)
        m_writer.add({line[0] == '!' ? EventKind::Refuse : EventKind::Visit, cell});
    PATHSCOPE_TRY(addChanges(*symbols));
    if (line[0] == '|') {
        m_writer.add({EventKind::Solution, cell});
        m_solved = *symbols;
        const char mark = m_solved.find('~') != std::string::npos ? '~' : '-';
        m_walk.clear();
        for (std::size_t index = 0; index < m_solved.size(); ++index) {
            if (m_solved[index] == mark)
                m_walk.push_back(pointAt(index));
        }
        std::ranges::sort(m_walk, {}, [this](Point point) {
            return m_enteredAt[point.y * m_geometry.width() + point.x];
        });
    }
    return m_writer.flushIfFull();
}

Result<> FornaxDecoder::addChanges(std::string_view symbols)
{
    constexpr std::size_t stride = 16;
    for (std::size_t begin = 0; begin < symbols.size(); begin += stride) {
        const std::size_t end = std::min(begin + stride, symbols.size());
        if (end - begin == stride && std::memcmp(&symbols[begin], &m_previous[begin], stride) == 0)
            continue;
        for (std::size_t index = begin; index < end; ++index) {
            const char symbol = symbols[index];
            if (symbol == m_previous[index])
                continue;
            if (std::string_view(".#^$-~@").find(symbol) == std::string_view::npos)
                return fail(Text::tr("unknown symbol {0} in column {1}; the symbols are {2}",
                                     excerpt({&symbol, 1}), index + 1, ". # ^ $ - ~ @"));
            if (symbol == '-' && !m_firstVisited)
                m_firstVisited = pointAt(index);
            if (std::exchange(m_previous[index], symbol) == '.')
                m_enteredAt[index] = symbol == '@' ? 2 * m_lines + 1 : 2 * m_lines;
            m_writer.add(
                {EventKind::Symbol, m_geometry.cellAt(pointAt(index)), std::uint32_t(symbol)});
        }
    }
    return {};
}

/// A line gives a path's cells but not their order. A walker entered them in order; for any other
/// solver, the cheapest way through them is the best guess.
std::optional<Route> FornaxDecoder::solvedRoute(Point start, Point goal) const
{
    std::vector<Point> walk{start};
    std::ranges::copy_if(m_walk, std::back_inserter(walk),
                         [&](Point point) { return point != start && point != goal; });
    walk.push_back(goal);
    std::vector<bool> isMarked(m_geometry.cellCount());
    for (const Point point : walk)
        isMarked[m_geometry.cellAt(point)] = true;
    if (const std::size_t head = m_solved.find('@'); head != std::string::npos)
        isMarked[m_geometry.cellAt(pointAt(head))] = true;

    const CostModel model(m_problem.map, m_problem.rules);
    if (const auto route = measureRoute(model, {walk}, start, goal, 0))
        return *route;
    const SearchGrid grid(m_problem.map, m_problem.rules);
    walk = Router(grid).cheapestPath(
        start, goal, [&](Point point) { return isMarked[m_geometry.cellAt(point)]; });
    const auto route = measureRoute(model, {walk}, start, goal, 0);
    return route ? std::optional(*route) : std::nullopt;
}

Outcome FornaxDecoder::outcome() const
{
    Outcome outcome{.status = m_problem.goal ? Status::NoPath : Status::Flooded,
                    .traits = PATHSCOPE_IGNORES_COSTS};
    if (m_skipped > 0)
        outcome.notices.push_back(
            Text::tr("lines of the wrong length that were skipped: {0}", m_skipped));
    const std::optional<Point> start = m_problem.start ? m_problem.start : m_firstVisited;
    if (!m_solved.empty()) {
        outcome.status = Status::Solved;
        if (start && m_problem.goal)
            outcome.route = solvedRoute(*start, *m_problem.goal);
    }
    return outcome;
}

} // namespace pathscope
