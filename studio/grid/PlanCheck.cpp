// SPDX-License-Identifier: MIT
// Each step is screened without sorting and almost without branches. That only picks out suspects,
// who are then judged exactly.
#include "grid/PlanCheck.h"

#include "grid/Footing.h"
#include "grid/SearchGrid.h"

namespace pathscope {

namespace {

using Kind = PlanFault::Kind;

/// The faults that are listed name no more agents than this, in all.
constexpr std::size_t mostNamedAgents = 200'000;

/// Hands out the poses of one step after another. Paths are read many steps at a time, since each
/// lies elsewhere in memory.
class StepReader
{
public:
    explicit StepReader(const Plan& plan)
        : m_plan(plan)
        , m_poses(plan.paths.size() * stepsAtOnce)
    {}

    /// For the times 0, 1, 2 and so on. Valid until the next call.
    std::span<const Pose> at(int time)
    {
        const std::size_t count = m_plan.paths.size();
        for (std::size_t first = 0; time % stepsAtOnce == 0 && first < count; first += agentsAtOnce)
            readTile(time, first, std::min(agentsAtOnce, count - first));
        return std::span(m_poses).subspan(time % stepsAtOnce * count, count);
    }

private:
    static constexpr std::size_t stepsAtOnce = 32;
    static constexpr std::size_t agentsAtOnce = 16;

    /// By way of a tile that fits the cache, so that both reads and writes go along rows.
    void readTile(std::size_t time, std::size_t first, std::size_t agents)
    {
        for (std::size_t agent = 0; agent < agents; ++agent) {
            const std::span<const Pose> path = m_plan.paths[first + agent].poses();
            if (time + stepsAtOnce <= path.size()) {
                std::memcpy(m_tile[agent].data(), &path[time], sizeof(m_tile[agent]));
                continue;
            }
            for (std::size_t step = 0; step < stepsAtOnce; ++step)
                m_tile[agent][step] = path[std::min(time + step, path.size() - 1)];
        }
        for (std::size_t step = 0; step < stepsAtOnce; ++step) {
            Pose* const row = &m_poses[step * m_plan.paths.size() + first];
            for (std::size_t agent = 0; agent < agents; ++agent)
                row[agent] = m_tile[agent][step];
        }
    }

    std::array<std::array<Pose, stepsAtOnce>, agentsAtOnce> m_tile;
    const Plan& m_plan;
    std::vector<Pose> m_poses;
};

/// The bit of a cell's moves that allows this offset, all bits for a wait, and none for a jump.
unsigned moveBitOf(Point offset)
{
    static constexpr std::uint8_t bits[4][4] = {{0, 1 << PATHSCOPE_NORTH, 0},
                                                {1 << PATHSCOPE_WEST, 0xFF, 1 << PATHSCOPE_EAST},
                                                {0, 1 << PATHSCOPE_SOUTH, 0}};
    return bits[std::min(unsigned(offset.y + 1), 3U)][std::min(unsigned(offset.x + 1), 3U)];
}

class StepChecker
{
public:
    StepChecker(const Map& map, std::vector<Pose> starts)
        : m_map(map)
        , m_grid(map, Rules())
        , m_geometry(map.geometry())
        , m_before(std::move(starts))
        , m_slots(std::bit_ceil(std::min(m_geometry.cellCount(), 64 * m_before.size())))
        , m_slotOf(m_before.size())
        , m_cameFrom(m_before.size())
    {
        std::ranges::transform(m_before, std::back_inserter(m_cellsBefore),
                               [this](Pose pose) { return idOfCell(m_geometry, pose.cell()); });
        m_cells = m_cellsBefore;
    }

    /// Adds the illegal moves and the conflicts of the next step.
    void check(int time, std::span<const Pose> poses, std::vector<PlanFault>& faults)
    {
        m_time = time;
        m_now = poses;
        occupySlots();
        screenMoves();
        for (const int agent : m_straying) {
            if (!isExcused(agent))
                faults.push_back(faultOf(Kind::IllegalMove, {agent}));
        }
        judgeSwaps(faults);
        judgeCrowds(faults);
        std::ranges::copy(poses, m_before.begin());
        std::swap(m_cells, m_cellsBefore);
    }

private:
    static constexpr std::uint32_t severalPlaces = UINT32_MAX;
    static constexpr Cell noSlot = UINT32_MAX;

    /// All that is off the map is a corner of its border, which has no moves.
    static Cell idOfCell(const Geometry& geometry, Point cell)
    {
        return geometry.contains(cell) ? geometry.cellAt(cell) : 0;
    }

    void occupySlots()
    {
        m_crowded.clear();
        std::ranges::fill(m_slotOf, noSlot);
        const Geometry geometry = m_geometry;
        const auto mask = Cell(m_slots.size() - 1);
        for (int agent = 0; agent < std::ssize(m_now); ++agent) {
            const Cell cell = m_cells[agent] = idOfCell(geometry, m_now[agent].cell());
            const Cell slot = cell & mask;
            const int other = std::exchange(m_slots[slot], agent);
            const bool isTaken = m_slotOf[other] == slot;
            m_slotOf[agent] = slot;
            // Places have 30 bits, so one that waits came from where nobody goes.
            const std::uint32_t from = m_before[agent].place();
            m_cameFrom[agent] = from | std::uint32_t(from == m_now[agent].place()) << 30;
            if (!isTaken)
                continue;
            if (m_cameFrom[other] != severalPlaces)
                m_crowded.push_back(other);
            m_crowded.push_back(agent);
            m_cameFrom[agent] = severalPlaces;
        }
    }

    void screenMoves()
    {
        m_straying.clear();
        m_crossing.clear();
        const auto mask = Cell(m_slots.size() - 1);
        const std::uint8_t* const moves = m_grid.abi().moves;
        for (int agent = 0; agent < std::ssize(m_now); ++agent) {
            const Pose from = m_before[agent];
            const Pose to = m_now[agent];
            const Cell left = m_cellsBefore[agent];
            if ((moves[left] & moveBitOf(to.cell() - from.cell())) == 0)
                m_straying.push_back(agent);
            // Whoever is now in the cell that it left may have come the other way.
            const std::uint32_t theirs = m_cameFrom[m_slots[left & mask]];
            if ((theirs == to.place() || theirs == severalPlaces) && from.place() != to.place())
                m_crossing.push_back(agent);
        }
    }

    /// To be in a wall is one fault, at the step that leads there. Staying and leaving add none.
    bool isExcused(int agent) const
    {
        const Point from = m_before[agent].cell();
        const Point to = m_now[agent].cell();
        if (from == to)
            return m_time > 0 || !obstacleAt(m_map, to);
        return moveBitOf(to - from) != 0 && obstacleAt(m_map, from) && !obstacleAt(m_map, to);
    }

    /// Calls `visit` with each group of agents that have the same key, in rising order.
    template <typename Key, typename Visit>
    static void forEachGroup(std::vector<int>& agents, Key keyOf, Visit visit)
    {
        std::ranges::sort(agents, {}, [&](int agent) { return std::pair(keyOf(agent), agent); });
        for (auto first = agents.begin(); first != agents.end();) {
            const auto last = std::find_if(
                first, agents.end(), [&](int agent) { return keyOf(agent) != keyOf(*first); });
            if (last - first > 1)
                visit(std::vector(first, last));
            first = last;
        }
    }

    void judgeSwaps(std::vector<PlanFault>& faults)
    {
        const auto edgeOf = [this](int agent) -> std::pair<std::uint32_t, std::uint32_t> {
            return std::minmax({m_before[agent].place(), m_now[agent].place()});
        };
        forEachGroup(m_crossing, edgeOf, [&](std::vector<int> agents) {
            const std::uint32_t end = m_now[agents.front()].place();
            if (std::ranges::any_of(agents, [&](int agent) { return m_now[agent].place() != end; }))
                faults.push_back(faultOf(Kind::SwapConflict, std::move(agents)));
        });
    }

    void judgeCrowds(std::vector<PlanFault>& faults)
    {
        forEachGroup(
            m_crowded, [this](int agent) { return m_now[agent].place(); },
            [&](std::vector<int> agents) {
                faults.push_back(faultOf(Kind::VertexConflict, std::move(agents)));
            });
    }

    PlanFault faultOf(Kind kind, std::vector<int> agents) const
    {
        const int first = agents.front();
        return {kind, m_time, std::move(agents), m_now[first].cell(), m_before[first].cell()};
    }

    const Map& m_map;
    SearchGrid m_grid;
    Geometry m_geometry;
    int m_time = 0;
    std::span<const Pose> m_now;
    std::vector<Pose> m_before;
    std::vector<Cell> m_cells;
    std::vector<Cell> m_cellsBefore;
    /// Who last stood in each cell; on a large map, cells share slots. None is ever cleared, since
    /// `m_slotOf` tells whether that agent is there still.
    std::vector<int> m_slots;
    std::vector<Cell> m_slotOf;
    std::vector<std::uint32_t> m_cameFrom; ///< `severalPlaces` if an agent's slot was taken
    // The suspects of this step.
    std::vector<int> m_straying;
    std::vector<int> m_crossing;
    std::vector<int> m_crowded;
};

/// The latest comes first.
std::vector<PlanFault> wrongEndsOf(const Plan& plan, std::span<const Agent> agents)
{
    std::vector<PlanFault> faults;
    for (int agent = 0; agent < std::min<int>(plan.agentCount(), int(agents.size())); ++agent) {
        const AgentPath& path = plan.paths[agent];
        const auto [start, goal] = agents[agent];
        if (path.start() != start)
            faults.push_back({Kind::WrongStart, 0, {agent}, path.start(), start});
        if (path.end() != goal && !plan.isLifelong())
            faults.push_back({Kind::WrongGoal, path.arrival(), {agent}, path.end(), goal});
    }
    std::ranges::sort(faults, std::greater(), &PlanFault::time);
    return faults;
}

} // namespace

Result<PlanReport> checkPlan(const Plan& plan, const Map& map, std::span<const Agent> agents,
                             const Task& task)
{
    PlanReport report;
    std::vector<PlanFault> wrongEnds = wrongEndsOf(plan, agents);
    StepReader steps(plan);
    StepChecker checker(map, plan.posesAt(0));
    std::vector<PlanFault> faults;
    std::size_t namedAgents = 0;
    for (int time = 0, last = plan.lastStep(); time <= last; ++time) {
        PATHSCOPE_TRY(task.advance(time, last));
        faults.clear();
        for (; !wrongEnds.empty() && wrongEnds.back().time == time; wrongEnds.pop_back())
            faults.push_back(std::move(wrongEnds.back()));
        checker.check(time, steps.at(time), faults);
        report.total += faults.size();
        if (namedAgents >= mostNamedAgents)
            continue;
        std::ranges::sort(faults, {}, [](const PlanFault& fault) {
            return std::pair(fault.kind, fault.agents.front());
        });
        for (PlanFault& fault : faults) {
            namedAgents += fault.agents.size();
            report.faults.push_back(std::move(fault));
        }
    }
    return report;
}

} // namespace pathscope
