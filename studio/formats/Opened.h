#pragma once

#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

struct Bookmark
{
    std::uint64_t iteration = 0;
    std::string name;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

struct SavedRun
{
    RunPointer run;
    std::vector<Bookmark> bookmarks;
};

/// What a project file holds.
struct Project
{
    Problem problem;
    std::vector<SavedRun> runs;
};

/// A file whose map has been read. Its runs may still be on their way.
struct Opened : Project
{
    std::vector<std::string> notices;
    /// Streams in the events, and finishes every run even if it fails. It may be called on
    /// another thread, while the runs are shown.
    std::function<Result<>(const Task&)> loadEvents = [](const Task&) { return Result<>(); };
};

} // namespace pathscope
