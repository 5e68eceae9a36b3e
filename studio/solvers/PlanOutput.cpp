#include "solvers/PlanOutput.h"

#include "base/Strings.h"
#include "formats/plans/PlanFile.h"

namespace pathscope {

std::optional<Halt> PlanOutput::consume(std::string& output)
{
    constexpr std::size_t mostMegabytes = 1024;
    m_text += std::exchange(output, {});
    if (m_text.size() > mostMegabytes << 20)
        return Halt{Status::Stopped, Text::tr("it printed more than {0} MB", mostMegabytes)};
    return std::nullopt;
}

Outcome PlanOutput::outcome() const
{
    if (m_text.find_first_not_of(" \t\r\n") == std::string::npos)
        return {.status = Status::NoPath};
    const std::string head = lowered(withoutByteOrderMark(m_text).substr(0, 1 << 20));
    const bool isByAgent = isPlanByAgent(head);
    if (!isByAgent && !isPlanByTime(head))
        return {.status = Status::Crashed,
                .message =
                    Text::tr("it printed no plan by agent or by time, but {0}", excerpt(m_text))};
    LineReader lines = LineReader::ofText(m_text, Text::tr("its output"));
    auto file = isByAgent ? readPlanByAgent(lines) : readPlanByTime(lines);
    if (!file)
        return {.status = Status::Crashed, .message = file.error().message()};
    Outcome outcome{.notices = file->notes};
    outcome.endWithPlan(std::move(file->plan), m_problem.map, m_problem.agents);
    return outcome;
}

} // namespace pathscope
