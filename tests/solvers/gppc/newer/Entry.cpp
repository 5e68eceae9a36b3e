#include "Entry.h"

#include "Field.h"

#include <cstdio>
#include <cstdlib>
#include <unistd.h>

/// The index has a byte for each cell. It is appended to, so that one left over would show.
void PreprocessMap(const std::vector<bool>& bits, int, int, const std::string& file)
{
    FILE* const index = std::fopen(file.c_str(), "a");
    for (const bool bit : bits)
        std::fputc(bit, index);
    std::fclose(index);
    std::fclose(std::fopen("litter.txt", "w"));
    std::printf("preprocessed\n");
    std::fflush(stdout);

    const std::string mishap = std::getenv("MISHAP") ? std::getenv("MISHAP") : "";
    if (mishap == "crash")
        std::abort();
    while (mishap == "hang")
        pause();
}

void* PrepareForSearch(const std::vector<bool>&, int width, int height, const std::string& file)
{
    std::vector<char> isOpen(width * height);
    FILE* const index = std::fopen(file.c_str(), "r");
    std::fread(isOpen.data(), 1, isOpen.size(), index);
    std::fclose(index);
    return new Field{width, height, isOpen, {}};
}

/// Gives one straight or diagonal run a call, and repeats the point where two meet. If there is no
/// path, it gives the start alone.
bool GetPath(void* data, xyLoc start, xyLoc goal, std::vector<xyLoc>& path)
{
    Field& field = *static_cast<Field*>(data);
    if (path.empty())
        field.spreadFrom(goal.x, goal.y);
    xyLoc at = path.empty() ? start : path.back();
    path.push_back(at);
    const int move = field.moveAt(at.x, at.y);
    if (move == Field::stay)
        return true;
    while (field.moveAt(at.x, at.y) == move) {
        at.x += move % 3 - 1;
        at.y += move / 3 - 1;
    }
    path.push_back(at);
    return false;
}

std::string GetName()
{
    return "Field of Moves";
}
