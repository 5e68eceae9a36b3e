// The parts of the reader for the League of Robot Runners.
#pragma once

#include "base/Json.h"
#include "formats/plans/PlanFile.h"

#include <functional>

namespace pathscope {

/// Gathers a file's tasks and events, of which there may be millions, in a few bytes each.
class LeagueErrands
{
public:
    /// Each takes the next item of its list.
    void addTask(const Json& task);
    void addEvent(const Json& event);

    /// Nothing if tasks, events and schedules do not fit together.
    std::optional<std::vector<Errand>> finish(const Json& schedules, int agentCount, int duration);

private:
    struct Stop
    {
        int task = 0;
        Point cell;
    };
    struct Happening
    {
        int agent = 0;
        int task = 0;
        int time = 0;

        auto operator<=>(const Happening&) const = default;
    };
    struct Assignment
    {
        int task = 0;
        int from = 0;
        int until = 0;
    };

    void attempt(const std::function<void()>& work);
    static std::vector<Assignment> assignmentsIn(std::string_view schedule, int duration);
    std::vector<Assignment> assignmentsByEvents(int agent, int duration) const;
    std::span<const Happening> completionsOf(int agent, int task) const;
    void addErrands(int agent, std::span<const Assignment> assignments, int duration,
                    std::vector<Errand>& errands) const;

    std::vector<Stop> m_stops;
    std::vector<Happening> m_assigned;
    std::vector<Happening> m_completions; ///< each of one errand
    int m_agentsWithLists = 0;
    bool m_isSound = true;
};

/// Of a file, only what was done. What was planned is as large again, and is never held.
struct LeagueDocument
{
    /// With keys in lower case. Null if there is no such key.
    const Json& operator[](const char* key) const;

    Json json; ///< without the items of its tasks and events
    LeagueErrands errands;
    /// Where each start and each path stands.
    std::vector<std::uint64_t> startLines;
    std::vector<std::uint64_t> pathLines;
};

Result<LeagueDocument> readLeagueDocument(QIODevice& text, const std::string& name,
                                          const Task& task);

/// Nothing for any other value, or for one of more than nine digits.
std::optional<int> wholeNumberIn(const Json& json);

} // namespace pathscope
