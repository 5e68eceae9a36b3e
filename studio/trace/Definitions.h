// A run's nodes and shapes as abi/nodes.h lays them out, which is also how a project keeps them.
#pragma once

#include "base/ByteStream.h"
#include "trace/Run.h"

namespace pathscope {

/// It does not own its points or its text.
struct Definition
{
    PathscopeDefinition head;
    std::span<const RealPoint> points;
    std::string_view text;

    /// Adds a node or a shape to the run, and returns the event that draws a shape.
    Result<std::optional<Event>> addTo(Run& run) const;
};

/// Puts definitions together, in whatever pieces they come.
class DefinitionReader
{
public:
    /// Whether the last definition has yet to end.
    bool awaitsMore() const { return !m_pending.empty(); }
    /// Takes one definition from the front of `places`, or as much of it as is there. A whole one
    /// lasts as long as the places do, and until the next call.
    Result<std::optional<Definition>> read(std::span<const Event>& places);

private:
    Definition decode(std::span<const Event> whole);

    std::vector<Event> m_pending;
    std::vector<Event> m_completed;
    std::vector<RealPoint> m_points;
};

/// How many nodes and shapes a run has, at some time.
struct DefinitionCounts
{
    std::size_t nodes = 0;
    std::uint32_t shapes = 0;

    static DefinitionCounts of(const Run& run)
    {
        return {run.nodes().ownCount(), run.shapes().size()};
    }
};

Result<> writeDefinitions(const Run& run, DefinitionCounts counts, const ByteSink& sink);
/// Reads what writeDefinitions() wrote, and no further.
Result<> readDefinitions(Run& run, DefinitionCounts counts, const ByteSource& source);

} // namespace pathscope
