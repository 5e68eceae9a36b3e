// A run's nodes and shapes as abi/nodes.h lays them out, which is also how a project keeps them.
#pragma once

#include "base/ByteStream.h"
#include "trace/Run.h"

namespace pathscope {

/// Adds definitions to a run, in whatever pieces they come.
class DefinitionReader
{
public:
    explicit DefinitionReader(Run& run)
        : m_run(run)
    {}

    /// Whether the last definition has yet to end.
    bool awaitsMore() const { return !m_pending.empty(); }
    /// Takes one definition from the front of `places`, or as much of it as is there. Returns the
    /// event that draws it, if that completes a shape.
    Result<std::optional<Event>> read(std::span<const Event>& places);

private:
    Result<std::optional<Event>> define(std::span<const Event> whole);

    Run& m_run;
    std::vector<Event> m_pending;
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
