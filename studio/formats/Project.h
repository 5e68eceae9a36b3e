#pragma once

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

} // namespace pathscope
