#include "base/Strings.h"
#include "formats/plans/League.h"
#include "formats/plans/PlanScanner.h"

namespace pathscope {

namespace {

/// What an action does to an agent.
struct LeagueEffect
{
    int x = 0;
    int y = 0;
    std::uint8_t turn = 0; ///< quarters, clockwise
    bool isWork = false;   ///< it is no wait
    bool isKnown = false;
};

/// Replays actions. It looks each one up, since a branch on them would be a guess.
class LeagueReplay
{
public:
    LeagueReplay(const Plan& plan, int agentCount)
        : m_letters(plan.hasHeadings ? "F R C W T" : "U D L R W")
        , m_stepsPerMove(plan.stepsPerMove)
        , m_agentCount(agentCount)
    {
        constexpr std::array<Point, 4> ahead{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        for (std::size_t heading = 0; heading < ahead.size(); ++heading) {
            const auto define = [&](char letter, Point offset, std::uint8_t turn = 0) {
                m_effects[letter][heading] = m_effects[letter | ' '][heading] = {
                    offset.x, offset.y, turn, offset != Point() || turn != 0, true};
            };
            define('W', {});
            define('T', {});
            if (plan.hasHeadings) {
                define('F', ahead[heading]);
                define('R', {}, 1);
                define('C', {}, 3);
            } else {
                for (std::size_t way = 0; way < ahead.size(); ++way)
                    define("RULD"[way], ahead[way]);
            }
        }
    }

    Result<AgentPath> pathOf(Pose start, std::string_view actions)
    {
        m_actions.clear();
        PlanScanner scanner(actions);
        PATHSCOPE_TRY(scanner.take('[') ? spellOutSegments(scanner) : spellOutList(actions));
        PATHSCOPE_TRY(Plan::checkSize(m_agentCount, std::ssize(m_actions)));
        m_duration = std::max(m_duration, int(m_actions.size()));

        std::vector<Pose> poses(m_actions.size() + 1, start);
        Pose* next = poses.data();
        Point cell = start.cell();
        auto heading = unsigned(start.heading());
        int ticks = 0;
        for (const char action : m_actions) {
            const LeagueEffect& effect = m_effects[std::uint8_t(action)][heading];
            if (!effect.isKnown)
                return notAnAction({&action, 1});
            ticks += int(effect.isWork);
            if (m_stepsPerMove == 1 || ticks == m_stepsPerMove) {
                cell = cell + Point{effect.x, effect.y};
                heading = (heading + effect.turn) % 4;
                ticks = 0;
            }
            if (!Pose::canHold(cell))
                return tl::unexpected(poseAt(cell).error());
            *++next = Pose(cell, Heading(heading));
        }
        return AgentPath(std::move(poses));
    }

    int duration() const { return m_duration; }

private:
    tl::unexpected<Error> notAnAction(std::string_view text) const
    {
        return fail(Text::tr("{0} is not one of the actions {1}", excerpt(text), m_letters));
    }

    /// "F,R,W"
    Result<> spellOutList(std::string_view actions)
    {
        m_actions.resize(actions.size());
        const auto end = std::ranges::remove_copy_if(
            actions, m_actions.data(), [](char symbol) { return symbol == ',' || symbol == ' '; });
        m_actions.resize(end.out - m_actions.data());
        return {};
    }

    /// "[(0,14,55,0,0):(F 10,W 3)]", after its first bracket. The snapshots are of no use: each
    /// repeats the first.
    Result<> spellOutSegments(PlanScanner& scanner)
    {
        do {
            int number = 0;
            scanner.take('(');
            while (scanner.takeNumber(number) || !scanner.takeWord().empty())
                scanner.take(',');
            if (!scanner.take(')') || !scanner.take(':') || !scanner.take('('))
                return scanner.expected("'):('");
            while (!scanner.take(')')) {
                const PlanScanner before = scanner;
                const std::string_view action = scanner.takeWord();
                if (action.size() != 1 || !scanner.takeNumber(number) || number < 0)
                    return before.expected(Text::tr("an action and its count, such as F 10"));
                PATHSCOPE_TRY(Plan::checkSize(m_agentCount, std::ssize(m_actions) + number));
                m_actions.append(number, action.front());
                scanner.take(',');
            }
            if (!scanner.take(']'))
                return scanner.expected("']'");
            scanner.take(',');
        } while (scanner.take('['));
        return scanner.isAtEnd() ? Result<>() : scanner.expected("'['");
    }

    std::array<std::array<LeagueEffect, 4>, 256> m_effects; ///< by letter and heading
    std::string_view m_letters;
    int m_stepsPerMove;
    int m_agentCount;
    std::string m_actions; ///< a letter for each step
    int m_duration = 0;
};

std::optional<Heading> headingOfStart(const Json& start)
{
    return start.is_array() && start.size() > 2 && start[2].is_string()
               ? headingNamed(start[2].get_ref<const std::string&>())
               : std::nullopt;
}

Result<Pose> poseOfStart(const Json& start, bool hasHeadings)
{
    const bool hasCell = start.is_array() && start.size() >= 2;
    const auto row = hasCell ? wholeNumberIn(start[0]) : std::nullopt;
    const auto column = hasCell ? wholeNumberIn(start[1]) : std::nullopt;
    const auto heading = hasHeadings ? headingOfStart(start) : Heading::East;
    if (!row || !column || !heading)
        return fail(Text::tr("its start is {0}, but should be a row, a column and one of E S W N",
                             excerpt(writeJson(start))));
    return poseAt({*column, *row}, *heading);
}

/// A plan with no paths yet.
Result<Plan> leagueRulesOf(const LeagueDocument& document)
{
    const Json& starts = document["start"];
    const Json& paths = document["actualpaths"];
    if (!starts.is_array() || !paths.is_array())
        return fail(Text::tr("the lists 'start' and 'actualPaths' are needed; the simulator writes "
                             "them with --outputScreen 1 or 2"));
    if (paths.empty())
        return fail(Text::tr("the plan has no agents"));
    // A plan that was converted for PlanViz has the starts of its whole scenario.
    const bool hasSpareStarts =
        starts.size() > paths.size() && document["teamsize"] == paths.size();
    if (starts.size() != paths.size() && !hasSpareStarts)
        return fail(Text::tr("there are {0} starts, but {1} paths", starts.size(), paths.size()));
    const Json& model = document["actionmodel"];
    const std::string modelName = model.is_string() ? lowered(model.get<std::string>()) : "";
    if (!model.is_null() && modelName != "mapf" && modelName != "mapf_t")
        return fail(Text::tr("the action model is {0}, but only MAPF and MAPF_T are known",
                             excerpt(writeJson(model))));
    const Json& counter = document["agentmaxcounter"];
    const int stepsPerMove = counter.is_null() ? 1 : wholeNumberIn(counter).value_or(0);
    if (stepsPerMove < 1)
        return fail(Text::tr("'agentMaxCounter' must be a whole number from 1"));
    // Archived files name no model.
    return Plan{.hasHeadings =
                    model.is_null() ? headingOfStart(starts[0]).has_value() : modelName == "mapf_t",
                .stepsPerMove = stepsPerMove};
}

/// Takes the paths' text out of the document as it goes, to make room.
Result<> replayLeaguePaths(LeagueDocument& document, Plan& plan, const Task& task)
{
    const Json& starts = document["start"];
    const int count = int(document["actualpaths"].size());
    LeagueReplay replay(plan, count);
    for (int agent = 0; agent < count; ++agent) {
        PATHSCOPE_TRY(task.advance(agent, count));
        const auto failAt = [agent](const Error& error, std::uint64_t line) {
            return fail(Text::tr("agent {0}: {1}", agent, error.cause), {}, line);
        };
        const auto start = poseOfStart(starts[agent], plan.hasHeadings);
        if (!start)
            return failAt(start.error(), document.startLines[agent]);
        const Json actions = std::move(document.json["actualpaths"][agent]);
        auto path = actions.is_string()
                        ? replay.pathOf(*start, actions.get_ref<const std::string&>())
                        : fail(Text::tr("its path should be a text, such as \"F,R,W\""));
        if (!path)
            return failAt(path.error(), document.pathLines[agent]);
        plan.paths.push_back(std::move(*path));
    }
    plan.duration = replay.duration();
    return {};
}

} // namespace

bool isLeaguePlan(std::string_view head)
{
    // The starts of an archived file may fill the whole head.
    const auto words = split(head.substr(0, 100), " \t\r\n{:");
    const bool beginsWithStarts =
        words.size() > 1 && words[0] == "\"start\"" && words[1].starts_with('[');
    return head.starts_with('{')
           && (beginsWithStarts || head.find("\"actualpaths\"") != std::string_view::npos
               || head.find("\"actionmodel\"") != std::string_view::npos);
}

Result<PlanFile> readLeaguePlan(QIODevice& text, const std::string& name, const Task& task)
{
    auto document = readLeagueDocument(text, name, task);
    PATHSCOPE_TRY(document);
    auto rules = inFile(name, leagueRulesOf(*document));
    PATHSCOPE_TRY(rules);
    PlanFile file{std::move(*rules)};
    Plan& plan = file.plan;
    PATHSCOPE_TRY(inFile(name, replayLeaguePaths(*document, plan, task)));
    if (auto errands = document->errands.finish((*document)["actualschedule"], plan.agentCount(),
                                                plan.makespan()))
        plan.errands = std::move(*errands);
    else
        file.notes.push_back(Text::tr(
            "its tasks, events and schedules do not fit together, so errands are left out"));
    // Plans that end at goals are converted to this format too, for PlanViz.
    if (!plan.hasHeadings
        && std::ranges::adjacent_find(plan.errands, {}, &Errand::agent) == plan.errands.end())
        plan.duration.reset();
    return file;
}

} // namespace pathscope
