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

/// One plan as lines of text.
class TextPlanFormat : public PlanFormat
{
public:
    struct Syntax
    {
        bool (*isIt)(std::string_view head);
        Result<PlanFile> (*read)(LineReader&, const Task&);
        Result<> (*write)(const PlanFile&, const ByteSink&, const Task&);
    };

    TextPlanFormat(std::string id, std::string name, std::vector<std::string> opens,
                   std::vector<std::string> writes, Syntax syntax)
        : PlanFormat(std::move(id), std::move(name), std::move(opens), std::move(writes))
        , m_syntax(syntax)
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(m_syntax.isIt(head.text), Match::Likely);
    }

    Result<PlanFile> readPlan(const std::string& path, const PlanOptions& options, const Map*,
                              const Task& task) const override
    {
        PATHSCOPE_TRY(checkNoRowIsChosen(options));
        return LineReader::open(path).and_then(
            [&](LineReader lines) { return m_syntax.read(lines, task); });
    }

    Result<> writePlan(const PlanFile& file, const ByteSink& sink, const Task& task) const override
    {
        return m_syntax.write(file, sink, task);
    }

    std::vector<std::string> lossesOf(const PlanFile& file) const override
    {
        std::vector<std::string> losses;
        if (!file.plan.errands.empty())
            losses.push_back(Text::tr("the errands"));
        if (file.plan.stepsPerMove > 1)
            losses.push_back(Text::tr("that a move takes {0} ticks", file.plan.stepsPerMove));
        return losses;
    }

private:
    Syntax m_syntax;
};

class ByAgentFormat : public TextPlanFormat
{
public:
    ByAgentFormat()
        : TextPlanFormat("by-agent", Text::tr("Plan by agent"), {".paths", ".txt"}, {".paths"},
                         {isPlanByAgent, readPlanByAgent, writePlanByAgent})
    {}

    std::vector<std::string> lossesOf(const PlanFile& file) const override
    {
        std::vector<std::string> losses = TextPlanFormat::lossesOf(file);
        if (file.plan.hasHeadings)
            losses.push_back(Text::tr("the headings"));
        if (!file.agents.empty() && file.agents != file.plan.ends())
            losses.push_back(Text::tr("the starts and goals that the paths miss"));
        return losses;
    }
};

class ByTimeFormat : public TextPlanFormat
{
public:
    ByTimeFormat()
        : TextPlanFormat("by-time", Text::tr("Plan by time"), {".plan", ".txt"}, {".plan", ".txt"},
                         {isPlanByTime, readPlanByTime, writePlanByTime})
    {}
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
