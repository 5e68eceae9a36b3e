// In 2023 a task is one cell, and each agent has a list of events. Since 2024 a task is several
// cells, a schedule tells who has it when, and an event says that one more of them is done.
#include "base/Strings.h"
#include "formats/plans/League.h"

#include <map>

namespace pathscope {

namespace {

int numberAt(const Json& list, std::size_t place)
{
    if (const auto number = wholeNumberIn(list.at(place)))
        return *number;
    throw std::invalid_argument("number");
}

} // namespace

/// Once a value has been missing or of the wrong kind, nothing more is done.
void LeagueErrands::attempt(const std::function<void()>& work)
{
    try {
        if (m_isSound)
            work();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        m_isSound = false;
    }
}

void LeagueErrands::addTask(const Json& task)
{
    attempt([&] {
        const bool hasList = task.at(2).is_array();
        const Json& numbers = hasList ? task.at(2) : task;
        for (std::size_t at = hasList ? 0 : 1; at < numbers.size(); at += 2)
            m_stops.push_back(
                {numberAt(task, 0), {numberAt(numbers, at + 1), numberAt(numbers, at)}});
    });
}

void LeagueErrands::addEvent(const Json& event)
{
    attempt([&] {
        if (!event.empty() && !event.at(0).is_array()) {
            // [time, agent, task, errands done]. Without a schedule, it alone tells who had a task.
            m_completions.push_back({numberAt(event, 1), numberAt(event, 2), numberAt(event, 0)});
            m_assigned.push_back({numberAt(event, 1), numberAt(event, 2), 0});
            return;
        }
        // One agent's list, each as [task, time, "assigned" or "finished"].
        for (const Json& entry : event) {
            const Happening happening{m_agentsWithLists, numberAt(entry, 0), numberAt(entry, 1)};
            if (entry.at(2) == "assigned")
                m_assigned.push_back(happening);
            else if (entry.at(2) == "finished")
                m_completions.push_back(happening);
        }
        ++m_agentsWithLists;
    });
}

std::optional<std::vector<Errand>> LeagueErrands::finish(const Json& schedules, int agentCount,
                                                         int duration)
{
    std::ranges::stable_sort(m_stops, {}, &Stop::task);
    std::ranges::stable_sort(m_assigned, {}, &Happening::agent);
    // Files of 2026 have their events in the order of the alphabet, not of time.
    std::ranges::sort(m_completions);
    const auto isOfNoAgent = [agentCount](const Happening& happening) {
        return happening.agent < 0 || happening.agent >= agentCount;
    };
    if (std::max<std::size_t>(m_agentsWithLists, schedules.size()) > std::size_t(agentCount)
        || std::ranges::any_of(m_completions, isOfNoAgent))
        return std::nullopt;

    std::vector<Errand> errands;
    errands.reserve(m_completions.size() + agentCount);
    attempt([&] {
        for (int agent = 0; agent < agentCount; ++agent) {
            addErrands(
                agent,
                std::cmp_less(agent, schedules.size())
                    ? assignmentsIn(schedules.at(agent).get_ref<const std::string&>(), duration)
                    : assignmentsByEvents(agent, duration),
                duration, errands);
        }
    });
    return m_isSound ? std::optional(std::move(errands)) : std::nullopt;
}

/// Such as "1:28,19:-1,21:38", where -1 is no task.
auto LeagueErrands::assignmentsIn(std::string_view schedule, int duration)
    -> std::vector<Assignment>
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

/// In the order in which they were begun.
auto LeagueErrands::assignmentsByEvents(int agent, int duration) const -> std::vector<Assignment>
{
    std::vector<std::pair<int, Assignment>> byTime;
    for (const Happening& given :
         std::ranges::equal_range(m_assigned, agent, {}, &Happening::agent)) {
        const std::span completions = completionsOf(agent, given.task);
        byTime.push_back({completions.empty() ? INT_MAX : completions.front().time,
                          {given.task, given.time, duration}});
    }
    std::ranges::stable_sort(byTime, {}, &std::pair<int, Assignment>::first);
    std::vector<Assignment> assignments;
    std::ranges::transform(byTime, std::back_inserter(assignments),
                           &std::pair<int, Assignment>::second);
    return assignments;
}

auto LeagueErrands::completionsOf(int agent, int task) const -> std::span<const Happening>
{
    const auto keyOf = [](const Happening& one) { return std::pair(one.agent, one.task); };
    const auto [first, end] =
        std::ranges::equal_range(m_completions, std::pair(agent, task), {}, keyOf);
    return {first, end};
}

void LeagueErrands::addErrands(int agent, std::span<const Assignment> assignments, int duration,
                               std::vector<Errand>& errands) const
{
    std::map<int, std::size_t> doneOfTask;
    int busyUntil = 0;
    for (const auto& [task, from, until] : assignments) {
        const auto [first, last] = std::ranges::equal_range(m_stops, task, {}, &Stop::task);
        const std::span stops(first, last);
        if (stops.empty())
            throw std::out_of_range("task");
        const std::span completions = completionsOf(agent, task);
        for (std::size_t& done = doneOfTask[task]; done < stops.size(); ++done) {
            const bool isDone = done < completions.size() && completions[done].time <= until;
            const int end = std::clamp(isDone ? completions[done].time : until, 0, duration);
            const int begin = std::min(std::max(from, busyUntil), end);
            if (isDone || begin < end)
                errands.push_back({agent, task, stops[done].cell, begin, end, isDone});
            busyUntil = std::max(busyUntil, end);
            if (!isDone)
                break;
        }
    }
}

} // namespace pathscope
