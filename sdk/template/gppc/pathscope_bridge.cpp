// Takes the place of the entry's main.cpp, and so is compiled with its flags, which may say C++98.
#include "pathscope_bridge.h"

// An older Entry.h counts on main.cpp for these.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "Entry.h"

namespace pathscope_gppc {

namespace {

/// Fits each type that Entry.h has had for it: a C string, or a std::string, const or not.
struct FileName : std::string
{
    operator char*() { return const_cast<char*>(c_str()); }
};

// None is const, since some entries ask for references that are not.
std::vector<bool> bits;
int width = 0;
int height = 0;
FileName indexFile;
void* data = 0;
std::vector<xyLoc> path;

xyLoc locationOf(int x, int y)
{
    xyLoc location = xyLoc();
    location.x = x;
    location.y = y;
    return location;
}

} // namespace

const char* name()
{
    static const std::string text = GetName();
    return text.c_str();
}

void setMap(const char* isOpen, int mapWidth, int mapHeight, const char* file)
{
    width = mapWidth;
    height = mapHeight;
    bits.assign(isOpen, isOpen + size_t(width) * height);
    indexFile.assign(file);
}

void preprocess()
{
    PreprocessMap(bits, width, height, indexFile);
}

void prepareForSearch()
{
    data = PrepareForSearch(bits, width, height, indexFile);
}

size_t search(int startX, int startY, int goalX, int goalY)
{
    xyLoc start = locationOf(startX, startY);
    xyLoc goal = locationOf(goalX, goalY);
    path.clear();
    while (!GetPath(data, start, goal, path)) {
    }
    return path.size();
}

void copyPath(uint32_t* cells)
{
    const uint32_t columns = width;
    const uint32_t rows = height;
    for (size_t index = 0, count = path.size(); index < count; ++index) {
        const uint32_t x = path[index].x;
        const uint32_t y = path[index].y;
        // With no branch, so that the compiler converts several points at once.
        const uint32_t isOnMap = (x < columns) & (y < rows);
        cells[index] = ((y + 1) * (columns + 2) + x + 1) & -isOnMap;
    }
}

} // namespace pathscope_gppc
