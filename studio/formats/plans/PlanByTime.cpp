// key=value lines, and then 0:(x,y),(x,y),
#include "base/Strings.h"
#include "formats/plans/PlanFile.h"
#include "formats/plans/PlanScanner.h"

#include <fmt/compile.h>

namespace pathscope {

namespace {

/// Takes "3:".
std::optional<int> takeTimeLabel(PlanScanner& scanner)
{
    int time = 0;
    return scanner.takeNumber(time) && scanner.take(':') ? std::optional(time) : std::nullopt;
}

class ByTimeReader
{
public:
    Result<> takeLine(std::string_view line)
    {
        PlanScanner scanner(line);
        const auto time = takeTimeLabel(scanner);
        if (time == m_time)
            return takeStep(scanner);
        const std::size_t sign = line.find('=');
        if (line.starts_with('#'))
            return {};
        if (!time && sign != std::string_view::npos)
            return takeSetting(lowered(trimmed(line.substr(0, sign))), line.substr(sign + 1));
        // What a solver printed before its steps is passed over.
        if (m_time == 0 && !(time && beginsWithCell(scanner)))
            return {};
        return PlanScanner(line).expected(fmt::format("'{}:'", m_time));
    }

    Result<PlanFile> finish()
    {
        if (m_paths.empty())
            return fail(m_isUnsolved ? Text::tr("the solver found no plan, so this file holds none")
                                     : Text::tr("the file has no steps, such as 0:(3,4),(5,6),"));
        for (std::vector<Pose>& path : m_paths)
            m_file.plan.paths.emplace_back(std::move(path));
        if (m_starts.empty() && m_goals.empty())
            return std::move(m_file);
        m_file.agents = m_file.plan.ends();
        PATHSCOPE_TRY(setEnds("starts", m_starts, &Agent::start));
        PATHSCOPE_TRY(setEnds("goals", m_goals, &Agent::goal));
        return std::move(m_file);
    }

private:
    Result<> takeSetting(const std::string& key, std::string_view value)
    {
        if (key == "map_file")
            m_file.mapName = trimmed(value);
        else if (key == "solved")
            m_isUnsolved = trimmed(value) == "0";
        else if (key == "starts" || key == "goals")
            return PlanScanner(value).takePoses(PlanScanner::Axes::XThenY,
                                                key == "starts" ? m_starts : m_goals);
        return {};
    }

    Result<> takeStep(PlanScanner scanner)
    {
        m_poses.clear();
        PATHSCOPE_TRY(scanner.takePoses(PlanScanner::Axes::XThenY, m_poses));
        PATHSCOPE_TRY(Plan::checkSize(std::ssize(m_poses), m_time));
        if (m_time == 0 && m_poses.empty())
            return fail(Text::tr("the plan has no agents"));
        if (m_time == 0)
            m_paths.resize(m_poses.size());
        if (m_poses.size() != m_paths.size())
            return fail(Text::tr("this step has {0} agents, but the steps above have {1}",
                                 m_poses.size(), m_paths.size()));
        for (std::size_t agent = 0; agent < m_paths.size(); ++agent)
            m_paths[agent].push_back(m_poses[agent]);
        m_file.plan.hasHeadings = m_file.plan.hasHeadings || scanner.hasMetHeadings();
        ++m_time;
        return {};
    }

    Result<> setEnds(std::string_view key, const std::vector<Pose>& cells, Point Agent::* end)
    {
        if (!cells.empty() && cells.size() != m_paths.size())
            return fail(Text::tr("'{0}' has {1} cells, but the steps have {2} agents", key,
                                 cells.size(), m_paths.size()));
        for (std::size_t agent = 0; agent < cells.size(); ++agent)
            m_file.agents[agent].*end = cells[agent].cell();
        return {};
    }

    PlanFile m_file;
    std::vector<std::vector<Pose>> m_paths;
    std::vector<Pose> m_poses;
    std::vector<Pose> m_starts;
    std::vector<Pose> m_goals;
    int m_time = 0;
    bool m_isUnsolved = false;
};

std::string settingsOf(const PlanFile& file)
{
    const Plan& plan = file.plan;
    std::string text = fmt::format("agents={}\n", plan.agentCount());
    if (!file.mapName.empty() && file.mapName.find_first_of("\r\n") == std::string::npos)
        text += fmt::format("map_file={}\n", file.mapName);
    if (!plan.isLifelong())
        text += fmt::format("soc={}\n", plan.sumOfCosts());
    std::string starts;
    std::string goals;
    for (const Agent& agent : file.agents.empty() ? plan.ends() : file.agents) {
        starts += fmt::format("({}),", toText(agent.start));
        goals += fmt::format("({}),", toText(agent.goal));
    }
    text += fmt::format("makespan={}\nstarts={}\n", plan.makespan(), starts);
    if (!plan.isLifelong())
        text += fmt::format("goals={}\n", goals);
    return text + "solution=\n";
}

} // namespace

bool isPlanByTime(std::string_view head)
{
    // The starts of many agents fill the whole head.
    return std::ranges::any_of(split(head, "\r\n"), [](std::string_view line) {
        PlanScanner scanner(line);
        const std::string_view key = scanner.takeWord();
        if (key.empty())
            return takeTimeLabel(scanner) && beginsWithCell(scanner);
        return scanner.take('=')
               && (key == "map_file" || (key == "starts" && beginsWithCell(scanner)));
    });
}

Result<PlanFile> readPlanByTime(LineReader& lines, const Task& task)
{
    return readPlanLines(ByTimeReader(), lines, task);
}

Result<> writePlanByTime(const PlanFile& file, const ByteSink& sink, const Task& task)
{
    PATHSCOPE_TRY(sink(settingsOf(file)));
    fmt::memory_buffer line;
    for (int time = 0, last = file.plan.lastStep(); time <= last; ++time) {
        PATHSCOPE_TRY(task.advance(time, last));
        line.clear();
        fmt::format_to(fmt::appender(line), "{}:", time);
        for (const Pose pose : file.plan.posesAt(time)) {
            const auto [x, y] = pose.cell();
            if (file.plan.hasHeadings)
                fmt::format_to(fmt::appender(line), FMT_COMPILE("({},{},{}),"), x, y,
                               nameOf(pose.heading()));
            else
                fmt::format_to(fmt::appender(line), FMT_COMPILE("({},{}),"), x, y);
        }
        line.push_back('\n');
        PATHSCOPE_TRY(sink({line.data(), line.size()}));
    }
    return {};
}

} // namespace pathscope
