// Agent 0: (row,column)->(row,column)->
#include "base/Strings.h"
#include "formats/plans/PlanFile.h"
#include "formats/plans/PlanScanner.h"

#include <fmt/compile.h>

namespace pathscope {

namespace {

/// Takes "Agent 3:".
std::optional<int> takeAgentLabel(PlanScanner& scanner)
{
    int agent = 0;
    if (lowered(scanner.takeWord()) == "agent" && scanner.takeNumber(agent) && scanner.take(':'))
        return agent;
    return std::nullopt;
}

class ByAgentReader
{
public:
    Result<> takeLine(std::string_view line)
    {
        PlanScanner scanner(line);
        const auto agent = takeAgentLabel(scanner);
        // What a solver printed before its paths is passed over.
        if (!agent && (m_plan.paths.empty() || line.starts_with('#')))
            return {};
        if (agent != m_plan.agentCount())
            return PlanScanner(line).expected(fmt::format("'Agent {}:'", m_plan.agentCount()));
        m_poses.clear();
        PATHSCOPE_TRY(scanner.takePoses(PlanScanner::Axes::RowThenColumn, m_poses));
        if (m_poses.empty())
            return fail(Text::tr("agent {0} has no cells", m_plan.agentCount()));
        m_steps = std::max(m_steps, std::ssize(m_poses) - 1);
        PATHSCOPE_TRY(Plan::checkSize(m_plan.agentCount() + 1, m_steps));
        m_plan.paths.emplace_back(m_poses);
        m_plan.hasHeadings = m_plan.hasHeadings || scanner.hasMetHeadings();
        return {};
    }

    Result<PlanFile> finish()
    {
        if (m_plan.paths.empty())
            return fail(Text::tr("the plan has no agents"));
        return PlanFile{std::move(m_plan)};
    }

private:
    Plan m_plan;
    std::vector<Pose> m_poses;
    std::ptrdiff_t m_steps = 0;
};

} // namespace

bool isPlanByAgent(std::string_view head)
{
    return std::ranges::any_of(split(head, "\r\n"), [](std::string_view line) {
        PlanScanner scanner(line);
        return takeAgentLabel(scanner) && (scanner.isAtEnd() || scanner.take('('));
    });
}

Result<PlanFile> readPlanByAgent(LineReader& lines, const Task& task)
{
    return readPlanLines(ByAgentReader(), lines, task);
}

Result<> writePlanByAgent(const PlanFile& file, const ByteSink& sink, const Task& task)
{
    fmt::memory_buffer line;
    for (int agent = 0; agent < file.plan.agentCount(); ++agent) {
        PATHSCOPE_TRY(task.advance(agent, file.plan.agentCount()));
        const AgentPath& path = file.plan.paths[agent];
        line.clear();
        fmt::format_to(fmt::appender(line), "Agent {}: ", agent);
        for (const Pose pose : path.poses().first(path.arrival() + 1))
            fmt::format_to(fmt::appender(line), FMT_COMPILE("({},{})->"), pose.cell().y,
                           pose.cell().x);
        line.push_back('\n');
        PATHSCOPE_TRY(sink({line.data(), line.size()}));
    }
    return {};
}

} // namespace pathscope
