#include "analysis/EventChecker.h"

#include "analysis/SideChecker.h"

namespace pathscope {

namespace {

class Checker
{
public:
    Checker(const Run& run, const SearchGrid& grid)
        : m_run(run)
        , m_grid(grid)
        , m_geometry(run.problem().map.geometry())
        , m_faults(m_geometry)
    {}

    Result<CheckReport> check(const Task& task)
    {
        const EventLog& log = m_run.log();
        const bool hasBackward = log.countsBefore(log.size()).of(kinds::backward) > 0;
        for (int side = 0; side < (hasBackward ? 2 : 1); ++side) {
            // Zeroed pages, so that a small search on a large map costs little.
            auto memory = Mapping::anonymous(m_geometry.cellCount() * sizeof(SideChecker::Node),
                                             log.size() > m_geometry.cellCount() / 16);
            PATHSCOPE_TRY(memory);
            m_sides.push_back(std::make_unique<SideChecker>(m_run, m_grid, side == 1,
                                                            std::move(*memory), m_faults));
        }
        constexpr Position batch = 1 << 16;
        for (Position begin = 0; begin < log.size(); begin += batch) {
            PATHSCOPE_TRY(task.advance(double(begin), double(log.size())));
            log.forEach(begin, std::min(begin + batch, log.size()),
                        [this](const Event& event, Position index) { checkEvent(event, index); });
        }
        return std::move(m_faults.report);
    }

private:
    void checkEvent(const Event& event, Position index)
    {
        using enum EventKind;
        constexpr KindSet needingACell{Expand,           Generate, ExpandBackward,
                                       GenerateBackward, PathPush, PathPop};
        const EventKind kind = event.kind();
        if (kind == Reset) {
            m_isCoarse = event.blockSize() > 1;
            for (const auto& side : m_sides)
                side->reset();
        }
        if (!m_geometry.contains(event.node())) {
            if (needingACell.contains(kind))
                m_faults.add(index, FaultKind::OffMap, event.node(),
                             [&] { return offMapMessage(event.node()); });
            return;
        }
        if (m_isCoarse)
            return;
        SideChecker& side = *m_sides[kinds::backward.contains(kind) ? 1 : 0];
        if (kinds::generating.contains(kind))
            side.generate(event, index);
        else if (kind == Expand || kind == ExpandBackward)
            side.expand(event, index);
        else if (kind == PathPop)
            side.leave(event.node());
        else if (kind == Mark && m_run.text(event.textId()).starts_with("clos"))
            side.checkRepeatedG(event, index);
        else if (kind == Visit
                 && isWall(m_run.problem().map.tiles.at(m_geometry.pointOf(event.node()))))
            m_faults.add(index, FaultKind::IllegalMove, event.node(), [] {
                return Text::tr("this cell is a wall, but the move is not marked as refused");
            });
    }

    std::string offMapMessage(Cell cell) const
    {
        const std::string name = cell < m_geometry.cellCount() ? toText(m_geometry.pointOf(cell))
                                                               : fmt::format("#{}", cell);
        return Text::tr("the cell {0} is not within the map's {1} x {2} cells", name,
                        m_geometry.width(), m_geometry.height());
    }

    const Run& m_run;
    const SearchGrid& m_grid;
    Geometry m_geometry;
    FaultList m_faults;
    std::vector<std::unique_ptr<SideChecker>> m_sides;
    bool m_isCoarse = false;
};

} // namespace

Result<CheckReport> checkEvents(const Run& run, const SearchGrid& grid, const Task& task)
{
    return Checker(run, grid).check(task);
}

} // namespace pathscope
