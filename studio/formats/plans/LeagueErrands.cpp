// In 2023 a task is one cell, and each agent has a list of events. Since 2024 a task is several
// cells, a schedule tells who has it when, and an event says that one more of them is done.
#include "base/Strings.h"
#include "formats/plans/League.h"

#include <map>

namespace pathscope {

namespace {

struct Assignment
{
    int task = 0;
    int from = 0;
    int until = 0;
};

struct AgentsWork
{
    std::vector<Assignment> assignments;
    std::map<int, std::vector<int>> timesDone; ///< of each task's errands
};

int numberAt(const Json& list, std::size_t place)
{
    if (const auto number = wholeNumberIn(list.at(place)))
        return *number;
    throw std::invalid_argument("number");
}

std::map<int, std::vector<Point>> cellsOfTasks(const Json& tasks)
{
    std::map<int, std::vector<Point>> cells;
    for (const Json& task : tasks) {
        std::vector<Point>& own = cells[numberAt(task, 0)];
        const bool hasList = task.at(2).is_array();
        const Json& numbers = hasList ? task.at(2) : task;
        for (std::size_t at = hasList ? 0 : 1; at < numbers.size(); at += 2)
            own.push_back({numberAt(numbers, at + 1), numberAt(numbers, at)});
    }
    return cells;
}

/// Each is [task, time, "assigned" or "finished"].
void takeEventsOfAgent(const Json& events, int duration, AgentsWork& work)
{
    for (const Json& event : events) {
        const int task = numberAt(event, 0);
        const int time = numberAt(event, 1);
        if (event.at(2) == "assigned")
            work.assignments.push_back({task, time, duration});
        else if (event.at(2) == "finished")
            work.timesDone[task].push_back(time);
    }
}

/// Such as "1:28,19:-1,21:38", where -1 is no task.
std::vector<Assignment> assignmentsIn(std::string_view schedule, int duration)
{
    std::vector<Assignment> assignments;
    for (const std::string_view entry : split(schedule, ",;")) {
        const std::size_t colon = entry.find(':');
        const auto time = parseNumber<int>(entry.substr(0, colon));
        const auto task = parseNumber<int>(entry.substr(colon + 1));
        if (!time || !task || colon == std::string_view::npos)
            throw std::invalid_argument("schedule");
        if (!assignments.empty())
            assignments.back().until = *time;
        assignments.push_back({*task, *time, duration});
    }
    std::erase_if(assignments, [](const Assignment& assignment) { return assignment.task < 0; });
    return assignments;
}

std::vector<AgentsWork> workOfAgents(const LeagueDocument& document, int agentCount, int duration)
{
    std::vector<AgentsWork> work(agentCount);
    std::size_t index = 0;
    for (const Json& event : document["events"]) {
        if (event.empty() || event.at(0).is_array()) {
            takeEventsOfAgent(event, duration, work.at(index++));
            continue;
        }
        // [time, agent, task, errands done]. Without a schedule, it alone tells who had a task.
        AgentsWork& own = work.at(numberAt(event, 1));
        const int task = numberAt(event, 2);
        if (own.timesDone[task].empty())
            own.assignments.push_back({task, 0, duration});
        own.timesDone[task].push_back(numberAt(event, 0));
    }
    index = 0;
    for (const Json& schedule : document["actualschedule"])
        work.at(index++).assignments =
            assignmentsIn(schedule.get_ref<const std::string&>(), duration);
    for (AgentsWork& own : work) {
        // Files of 2026 have their events in the order of the alphabet, not of time.
        for (auto& [task, times] : own.timesDone)
            std::ranges::sort(times);
        if (!document["actualschedule"].empty())
            continue;
        std::ranges::stable_sort(own.assignments, {}, [&](const Assignment& assignment) {
            const std::vector<int>& times = own.timesDone[assignment.task];
            return times.empty() ? INT_MAX : times.front();
        });
    }
    return work;
}

} // namespace

std::vector<Errand> leagueErrandsOf(const LeagueDocument& document, int agentCount, int duration)
{
    const auto tasks = cellsOfTasks(document["tasks"]);
    std::vector<AgentsWork> work = workOfAgents(document, agentCount, duration);
    std::vector<Errand> errands;
    for (int agent = 0; agent < agentCount; ++agent) {
        std::map<int, std::size_t> doneOfTask;
        int busyUntil = 0;
        for (const auto& [task, from, until] : work[agent].assignments) {
            const std::vector<Point>& cells = tasks.at(task);
            const std::vector<int>& times = work[agent].timesDone[task];
            for (std::size_t& done = doneOfTask[task]; done < cells.size(); ++done) {
                const bool isDone = done < times.size() && times[done] <= until;
                const int end = std::clamp(isDone ? times[done] : until, 0, duration);
                const int begin = std::min(std::max(from, busyUntil), end);
                if (isDone || begin < end)
                    errands.push_back({agent, task, cells[done], begin, end, isDone});
                busyUntil = std::max(busyUntil, end);
                if (!isDone)
                    break;
            }
        }
    }
    return errands;
}

} // namespace pathscope
