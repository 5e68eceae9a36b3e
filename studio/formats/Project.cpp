#include "formats/Project.h"

namespace pathscope {

void Project::add(const SavedRun& saved)
{
    if (saved.run)
        runs.push_back(saved);
    else
        unrecorded.emplace(runs.size() + unrecorded.size(), saved);
}

std::vector<SavedRun> Project::wholeList() const
{
    std::vector<SavedRun> list = runs;
    for (const auto& [place, saved] : unrecorded)
        list.insert(list.begin() + std::ptrdiff_t(std::min(place, list.size())), saved);
    return list;
}

} // namespace pathscope
