// The parts of the reader for the League of Robot Runners.
#pragma once

#include "base/Json.h"
#include "formats/plans/PlanFile.h"

namespace pathscope {

/// Of a file, only what was done. What was planned is as large again, and is never held.
struct LeagueDocument
{
    /// With keys in lower case. Null if there is no such key.
    const Json& operator[](const char* key) const;

    Json json;
    /// Where each start and each path stands.
    std::vector<std::uint64_t> startLines;
    std::vector<std::uint64_t> pathLines;
};

Result<LeagueDocument> readLeagueDocument(QIODevice& text, const std::string& name,
                                          const Task& task);

/// Nothing for any other value, or for one of more than nine digits.
std::optional<int> wholeNumberIn(const Json& json);

/// Throws if tasks, events and schedules do not fit together.
std::vector<Errand> leagueErrandsOf(const LeagueDocument& document, int agentCount, int duration);

} // namespace pathscope
