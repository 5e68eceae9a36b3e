#include <stdint.h>
#include <string>
#include <vector>

// After those, which it needs.
#include "Entry.h"

void PreprocessMap(std::vector<bool>&, int, int, const char* file) {}

void* PrepareForSearch(std::vector<bool>&, int, int, const char* file)
{
    return 0;
}

/// Across, and then down or up.
bool GetPath(void*, xyLoc start, xyLoc goal, std::vector<xyLoc>& path)
{
    const xyLoc corner = {goal.x, start.y};
    path.push_back(start);
    path.push_back(corner);
    path.push_back(goal);
    return true;
}

const char* GetName()
{
    return "Corner";
}
