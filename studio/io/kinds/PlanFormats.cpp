#include "formats/plans/TrackerPlan.h"
#include "io/Plans.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

Result<> checkNoRowIsChosen(const PlanOptions& options)
{
    if (options.row)
        return fail(Text::tr("this file holds one plan, so there is no row to choose"));
    return {};
}

/// What neither of the text formats holds.
std::vector<std::string> lossesInText(const Plan& plan)
{
    std::vector<std::string> losses;
    if (!plan.errands.empty())
        losses.push_back(Text::tr("the errands"));
    if (plan.stepsPerMove > 1)
        losses.push_back(Text::tr("that a move takes {0} ticks", plan.stepsPerMove));
    return losses;
}

class ByAgentFormat : public PlanFormat
{
public:
    ByAgentFormat()
        : PlanFormat("by-agent", Text::tr("Plan by agent"), {".paths", ".txt"}, {".paths"})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(isPlanByAgent(head.text), Match::Likely);
    }

    Result<PlanFile> readPlan(const std::string& path, const PlanOptions& options, const Map*,
                              const Task& task) const override
    {
        PATHSCOPE_TRY(checkNoRowIsChosen(options));
        return LineReader::open(path).and_then(
            [&](LineReader lines) { return readPlanByAgent(lines, task); });
    }

    Result<> writePlan(const PlanFile& file, const ByteSink& sink, const Task& task) const override
    {
        return writePlanByAgent(file, sink, task);
    }

    std::vector<std::string> lossesOf(const PlanFile& file) const override
    {
        std::vector<std::string> losses = lossesInText(file.plan);
        if (file.plan.hasHeadings)
            losses.push_back(Text::tr("the headings"));
        if (!file.agents.empty() && file.agents != file.plan.ends())
            losses.push_back(Text::tr("the starts and goals that the paths miss"));
        return losses;
    }
};

class ByTimeFormat : public PlanFormat
{
public:
    ByTimeFormat()
        : PlanFormat("by-time", Text::tr("Plan by time"), {".plan", ".txt"}, {".plan", ".txt"})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(isPlanByTime(head.text), Match::Likely);
    }

    Result<PlanFile> readPlan(const std::string& path, const PlanOptions& options, const Map*,
                              const Task& task) const override
    {
        PATHSCOPE_TRY(checkNoRowIsChosen(options));
        return LineReader::open(path).and_then(
            [&](LineReader lines) { return readPlanByTime(lines, task); });
    }

    Result<> writePlan(const PlanFile& file, const ByteSink& sink, const Task& task) const override
    {
        return writePlanByTime(file, sink, task);
    }

    std::vector<std::string> lossesOf(const PlanFile& file) const override
    {
        return lossesInText(file.plan);
    }
};

class TrackerFormat : public PlanFormat
{
public:
    TrackerFormat()
        : PlanFormat("mapf-tracker", "MAPF Tracker", {".csv"}, {}, {Choice::Plan, Choice::Row})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(isTrackerPlan(head.text), Match::Certain);
    }

    Result<PlanFile> readPlan(const std::string& path, const PlanOptions& options, const Map* map,
                              const Task& task) const override
    {
        const auto head = FileHead::of(path);
        PATHSCOPE_TRY(head);
        const auto row = LineReader::open(path).and_then([&](LineReader lines) {
            return findTrackerRow(lines, head->text, {options.scenarioFile, options.row}, task);
        });
        PATHSCOPE_TRY(row);
        return readFirstAgents(options.scenarioFile, row->agentCount, map)
            .and_then([&](std::vector<Agent> agents) {
                return replayTrackerRow(*row, std::move(agents), map);
            });
    }
};

class LeagueFormat : public PlanFormat
{
public:
    LeagueFormat()
        : PlanFormat("league", "League of Robot Runners", {".json"})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(isLeaguePlan(head.text), Match::Certain);
    }

    Result<PlanFile> readPlan(const std::string& path, const PlanOptions& options, const Map*,
                              const Task& task) const override
    {
        PATHSCOPE_TRY(checkNoRowIsChosen(options));
        return openText(path).and_then(
            [&](const auto& text) { return readLeaguePlan(*text, path, task); });
    }
};

} // namespace

void addPlanFormats(FormatList& list)
{
    list.push_back(std::make_unique<ByAgentFormat>());
    list.push_back(std::make_unique<ByTimeFormat>());
    list.push_back(std::make_unique<TrackerFormat>());
    list.push_back(std::make_unique<LeagueFormat>());
}

} // namespace pathscope
