// Decodes what the runner sends. A plugin can write anything there.
#pragma once

#include "protocol/Protocol.h"
#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

/// The body of an Improved or Searched reply.
struct RunnerAnswer
{
    protocol::Answer head{};
    ClaimedPath path;
    Plan plan; ///< in its place, for agents

    /// Nothing if it is garbled.
    static std::optional<RunnerAnswer> decode(std::string_view bytes, const Geometry& geometry);
    static std::optional<RunnerAnswer> decodePlan(std::string_view bytes, const Geometry& geometry);
};

struct RunnerReplies
{
    using Answer = tl::expected<std::string, Halt>;

    /// The body of the wanted reply, or why it will never come; nothing if it has yet to arrive.
    /// Texts on the way are added to `run`, if there is one, and improvements to the list below.
    std::optional<Answer> take(protocol::Reply wanted, Run* run);

    static Halt garbled();

    std::string inbox;
    std::size_t textBytes = 0;
    std::vector<std::string> improvements;
    std::vector<SourceFile> sources;
    std::string failure; ///< in the plugin's own words, once it has failed
};

/// Preparing has those that it set or added to. A search leaves them out where they are 0.
std::vector<Measurement> preparingMeasuresIn(const protocol::SharedTrace& shared);
std::vector<Measurement> allMeasuresIn(const protocol::SharedTrace& shared,
                                       std::vector<Measurement> ofPreparing);

} // namespace pathscope
