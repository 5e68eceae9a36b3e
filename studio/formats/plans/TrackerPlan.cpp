#include "formats/plans/TrackerPlan.h"

#include "base/Strings.h"
#include "formats/Sheet.h"
#include "formats/plans/PlanScanner.h"
#include "grid/Footing.h"

namespace pathscope {

namespace {

std::size_t placeOfColumn(const Sheet& sheet, std::string_view name)
{
    return std::ranges::find(sheet.header(), name) - sheet.header().begin();
}

/// All but its moves, which are long, and needed of one row only.
Result<TrackerRow> outlineOfRow(const Sheet& sheet, int number)
{
    const auto field = [&](std::string_view name) {
        return sheet.field(placeOfColumn(sheet, name)).value_or("");
    };
    TrackerRow row{number, sheet.firstLine()};
    if (!field("map_name").empty())
        row.mapName = fmt::format("{}.map", field("map_name"));
    if (!field("scen_type").empty()) {
        const auto id = parseSheetNumber(field("type_id"), '.');
        row.scenarioName = fmt::format("{}-{}-{}.scen", field("map_name"), field("scen_type"),
                                       id ? shortNumber(*id) : std::string(field("type_id")));
    }
    const std::string_view count = field("agents").empty() ? field("agent_count") : field("agents");
    const double agents = parseSheetNumber(count, '.').value_or(0);
    if (!(agents >= 1 && agents <= Plan::mostAgents) || agents != std::floor(agents))
        return fail(Text::tr("{0} is not a number of agents", excerpt(count)));
    row.agentCount = int(agents);
    return row;
}

/// Keeps the row that suits a choice best.
class RowPicker
{
public:
    explicit RowPicker(const TrackerChoice& choice)
        : m_choice(choice)
        , m_wanted(lowered(fileNameOf(choice.scenarioPath)))
    {}

    void offer(TrackerRow row, const Sheet& sheet, std::size_t planColumn)
    {
        ++m_plans;
        m_scenarios.insert(row.scenarioName);
        const auto rank = [this](const TrackerRow& one) {
            return std::pair(isOfScenario(one), one.agentCount);
        };
        if (m_choice.row ? row.number != m_choice.row : m_best && rank(row) <= rank(*m_best))
            return;
        row.moves = sheet.verbatimField(planColumn);
        m_best = std::move(row);
    }

    Result<TrackerRow> finish(int rows)
    {
        if (!m_best)
            return fail(m_choice.row
                            ? Text::tr("there is no plan in row {0}; the file has {1} rows",
                                       *m_choice.row, rows)
                            : Text::tr("no row of this file has a plan"));
        const bool isNamed = !m_best->scenarioName.empty();
        if (m_choice.scenarioPath.empty())
            return fail(isNamed ? Text::tr("a MAPF Tracker plan takes its starts from a scenario, "
                                           "such as {0}, and none is given",
                                           m_best->scenarioName)
                                : Text::tr("a MAPF Tracker plan takes its starts from a scenario, "
                                           "and none is given"));
        if (!m_choice.row && !isOfScenario(*m_best) && m_scenarios.size() > 1)
            return fail(Text::tr("no row is for {0}; give a scenario that a row is for, such as "
                                 "{1}, or choose a row",
                                 fileNameOf(m_choice.scenarioPath), m_best->scenarioName));
        if (isNamed && !isOfScenario(*m_best))
            m_best->notes.push_back(Text::tr("the plan is for {0}, but {1} is used",
                                             m_best->scenarioName,
                                             fileNameOf(m_choice.scenarioPath)));
        if (!m_choice.row && m_plans > 1)
            m_best->notes.push_back(Text::tr("of {0} plans, this is the scenario's largest, in row "
                                             "{1}",
                                             m_plans, m_best->number));
        return std::move(*m_best);
    }

private:
    /// A row that names no map gives only the end of the name.
    bool isOfScenario(const TrackerRow& row) const
    {
        return !row.scenarioName.empty() && m_wanted.ends_with(lowered(row.scenarioName));
    }

    const TrackerChoice& m_choice;
    std::string m_wanted;
    std::optional<TrackerRow> m_best;
    std::set<std::string> m_scenarios;
    int m_plans = 0;
};

/// Such as "rr5wd", with `u` as y + `up`.
Result<AgentPath> replayTrackerMoves(std::string_view moves, Point cell, int up, int agentCount)
{
    const std::array<Point, 5> offsets{{{0, up}, {0, -up}, {-1, 0}, {1, 0}, {0, 0}}};
    PATHSCOPE_TRY(poseAt(cell));
    std::vector<Pose> poses{Pose(cell)};
    for (PlanScanner scanner(moves); !scanner.isAtEnd();) {
        const PlanScanner before = scanner;
        int count = 1;
        scanner.takeNumber(count);
        const std::size_t move = scanner.takeOneOf("udlrwUDLRW");
        constexpr std::string_view letters = "u d l r w";
        if (move == std::string_view::npos || count < 0)
            return before.expected(Text::tr("one of the moves {0}", letters));
        PATHSCOPE_TRY(Plan::checkSize(agentCount, std::ssize(poses) - 1 + count));
        for (; count > 0; --count) {
            cell = cell + offsets[move % offsets.size()];
            if (!Pose::canHold(cell))
                return tl::unexpected(poseAt(cell).error());
            poses.emplace_back(cell);
        }
    }
    return AgentPath(std::move(poses));
}

Result<Plan> replayAllMoves(const TrackerRow& row, std::span<const Agent> agents, int up)
{
    Plan plan;
    // An agent that starts on its goal has an empty line.
    std::string_view rest = row.moves;
    const auto lineCount = std::ranges::count(rest, '\n') + 1;
    for (const Agent& agent : agents) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        auto path = replayTrackerMoves(rest.substr(0, end), agent.start, up, row.agentCount);
        if (!path)
            return fail(path.error().cause, {}, row.line + plan.paths.size());
        plan.paths.push_back(std::move(*path));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (lineCount < row.agentCount || !trimmed(rest).empty())
        return fail(Text::tr("this row is for {0} agents, but its plan has {1} lines",
                             row.agentCount, lineCount),
                    {}, row.line);
    return plan;
}

/// The goals that are missed, and then the poses that are blocked. The second tells the senses of
/// `u` apart where each goal is in the row of its start.
std::pair<int, std::int64_t> misfitOf(const Plan& plan, std::span<const Agent> agents,
                                      const Map* map)
{
    std::pair<int, std::int64_t> misfit;
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
        misfit.first += int(plan.paths[agent].end() != agents[agent].goal);
        misfit.second += std::ranges::count_if(plan.paths[agent].poses(), [map](Pose pose) {
            return map && obstacleAt(*map, pose.cell());
        });
    }
    return misfit;
}

/// The names that mark its header, with the column of plans last. None in any other text.
TableRow trackerLandmarksIn(std::string_view head)
{
    if (head.find("agent") == std::string_view::npos)
        return {};
    for (const char* plans : {"solution_plan", "path"}) {
        for (const char* agents : {"agents", "agent_count"}) {
            LineReader lines = LineReader::ofText(head, {});
            Sheet sheet(lines, {agents, plans});
            std::ignore = sheet.next();
            if (!sheet.header().empty())
                return {agents, plans};
        }
    }
    return {};
}

} // namespace

bool isTrackerPlan(std::string_view head)
{
    return !trackerLandmarksIn(head).empty();
}

Result<TrackerRow> findTrackerRow(LineReader& lines, std::string_view head,
                                  const TrackerChoice& choice, const Task& task)
{
    const TableRow landmarks = trackerLandmarksIn(head);
    if (landmarks.empty())
        return fail(Text::tr("no row of this file has a plan"), lines.name());
    lines.setLongestLine(longestPlanLine);
    Sheet sheet(lines, landmarks);
    RowPicker picker(choice);
    for (int rows = 0;; ++rows) {
        PATHSCOPE_TRY(task.advance(lines.progress(), 1));
        const auto hasRow = sheet.next();
        PATHSCOPE_TRY(hasRow);
        if (!*hasRow)
            return inFile(lines.name(), picker.finish(rows));
        // An instance that nobody has solved has a row too.
        const std::size_t planColumn = placeOfColumn(sheet, landmarks.back());
        if (sheet.field(planColumn).value_or("").empty())
            continue;
        auto row = outlineOfRow(sheet, rows + 1);
        if (!row)
            return fail(row.error().cause, lines.name(), sheet.firstLine());
        picker.offer(std::move(*row), sheet, planColumn);
    }
}

Result<PlanFile> replayTrackerRow(const TrackerRow& row, std::vector<Agent> agents, const Map* map)
{
    auto older = replayAllMoves(row, agents, 1);
    PATHSCOPE_TRY(older);
    auto newer = replayAllMoves(row, agents, -1);
    const bool isNewer = newer && misfitOf(*newer, agents, map) <= misfitOf(*older, agents, map);
    return PlanFile{std::move(isNewer ? *newer : *older), std::move(agents), row.mapName,
                    row.notes};
}

} // namespace pathscope
