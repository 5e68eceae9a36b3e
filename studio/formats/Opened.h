#pragma once

#include "base/Task.h"
#include "formats/Project.h"

namespace pathscope {

/// A file whose map has been read. Its runs may still be on their way.
struct Opened : Project
{
    std::vector<std::string> notices;
    /// Streams in the events, and finishes every run even if it fails. It may be called on
    /// another thread, while the runs are shown.
    std::function<Result<>(const Task&)> loadEvents = [](const Task&) { return Result<>(); };
};

} // namespace pathscope
