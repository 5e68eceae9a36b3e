#include "formats/Fornax.h"
#include "formats/Maze.h"
#include "grid/Segments.h"

namespace pathscope {

namespace {

/// Keeps the line that shows a run's present iteration.
class LineMaker
{
public:
    explicit LineMaker(const Run& run)
        : m_run(run)
        , m_isFornax(run.isFornax())
        , m_isAnyAngle(run.outcome()->has(PATHSCOPE_ANY_ANGLE) || run.nodes().hasRealPoints())
        , m_maze(mazeText(run.problem(), ""))
        , m_symbols(m_maze)
        , m_state(run)
    {}

    /// With its prefix and its newline. `route` replaces the path so far.
    const std::string& lineAt(Position position, const std::optional<Route>& route)
    {
        const Position begin = m_state.position();
        m_state.replay(position);
        m_run.log().forEach(begin, position,
                            [this](const Event& event, Position) { update(event); });

        const bool isRefused = m_state.current().kind() == EventKind::Refuse;
        const bool showsRoute = route && !m_isFornax;
        const char* const prefix = showsRoute || m_state.solution() ? "|" : (isRefused ? "!" : "");
        m_line.assign(prefix).append(m_symbols) += '\n';
        if (showsRoute)
            drawRoute(*route, std::strlen(prefix));
        else if (!m_isFornax)
            drawPath(cellsUnder(m_state.currentBranch()), m_isAnyAngle, std::strlen(prefix));
        return m_line;
    }

private:
    std::size_t indexOf(Point point) const
    {
        return std::size_t(point.y) * m_state.geometry().width() + point.x;
    }

    std::vector<Point> cellsUnder(const std::vector<Node>& branch) const
    {
        std::vector<Point> cells;
        for (const Node node : branch) {
            if (const auto cell = m_run.nodes().cellUnder(node))
                cells.push_back(*cell);
        }
        return cells;
    }

    void update(const Event& event)
    {
        if (event.kind() == EventKind::Reset)
            m_symbols = m_maze;
        const Point point = m_state.geometry().pointOf(m_run.nodes().cellOf(event.node()));
        if (!m_state.geometry().contains(point))
            return;
        if (event.kind() == EventKind::Symbol) {
            m_symbols[indexOf(point)] = event.symbol();
        } else if (!m_isFornax && m_maze[indexOf(point)] == '.') {
            const auto forward =
                m_state.known(m_state.geometry().cellAt(point), SearchState::Forward);
            const auto known = forward ? forward : m_state.knownAt(point);
            m_symbols[indexOf(point)] = known && known->record.expansions > 0 ? '-' : '.';
        }
    }

    /// A line between real points may touch other cells than one between their cells' centres.
    void drawRoute(const Route& route, std::size_t offset)
    {
        std::vector<Point> cells;
        for (std::size_t index = 1; index < route.points.size(); ++index)
            std::ranges::copy(
                cellsTouchedBy(m_run.problem().map, route.points[index - 1], route.points[index]),
                std::back_inserter(cells));
        std::ranges::copy(route.cells, std::back_inserter(cells));
        drawPath(cells, m_isAnyAngle && route.points.empty(), offset);
    }

    void drawPath(const std::vector<Point>& path, bool hasLines, std::size_t offset)
    {
        const auto mark = [&](Point point) {
            if (m_maze[indexOf(point)] == '.')
                m_line[offset + indexOf(point)] = '~';
        };
        std::ranges::for_each(path, mark);
        // The format has no links, so a line at any angle is shown by the cells that it crosses.
        for (std::size_t index = 1; hasLines && index < path.size(); ++index)
            std::ranges::for_each(cellsAlong(path[index - 1], path[index]), mark);
        // On a coarse level a cell stands for its block, and may be a wall that is never entered.
        if (!path.empty() && (m_state.blockSize() == 1 || m_maze[indexOf(path.back())] != '#'))
            m_line[offset + indexOf(path.back())] = '@';
    }

    const Run& m_run;
    bool m_isFornax;
    bool m_isAnyAngle;
    std::string m_maze;
    std::string m_symbols;
    std::string m_line;
    SearchState m_state;
};

} // namespace

Result<> writeFornax(const Run& run, const ByteSink& sink, const Task& task)
{
    const Map& map = run.problem().map;
    const EventLog& log = run.log();
    const std::uint64_t iterations = log.iterationCount();
    constexpr double mostGigabytes = 32;
    if (const double gigabytes = double(iterations) * map.width() * map.height() / 1e9;
        gigabytes > mostGigabytes)
        return fail(Text::tr(
            "a grid for each iteration would take {0:.0f} GB; save a project instead", gigabytes));

    PATHSCOPE_TRY(sink(fmt::format("rows:{} cols:{}\n", map.height(), map.width())));
    LineMaker maker(run);
    // Only a Fornax solution's first line can differ from the bare maze.
    PATHSCOPE_TRY(
        sink(maker.lineAt(run.isFornax() ? log.find(kinds::beginningAnIteration, 0) : 0, {})));
    for (std::uint64_t iteration = 1; iteration + 1 < iterations; ++iteration) {
        PATHSCOPE_TRY(task.advance(double(iteration), double(iterations)));
        PATHSCOPE_TRY(sink(maker.lineAt(log.endOf(iteration), {})));
    }
    const auto outcome = run.outcome();
    return iterations > 1 || (outcome->route && !run.isFornax())
               ? sink(maker.lineAt(log.size(), outcome->route))
               : Result<>();
}

} // namespace pathscope
