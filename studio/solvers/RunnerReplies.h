// Decodes what the runner sends. A plugin can write anything there.
#pragma once

#include "protocol/Protocol.h"
#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

struct RunnerReplies
{
    using Answer = tl::expected<std::string, Halt>;

    /// The body of the wanted reply, or why it will never come; nothing if it has yet to arrive.
    /// Texts on the way are added to `run`, if there is one.
    std::optional<Answer> take(protocol::Reply wanted, Run* run);

    static Halt garbled();

    std::string inbox;
    std::size_t textBytes = 0;
};

/// The points of a list of cell ids.
std::vector<Point> pathIn(std::string_view bytes, const Geometry& geometry);

} // namespace pathscope
