// An entry in the newer style: an optimal search, with the habits that real entries have.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct xyLoc
{
    int16_t x;
    int16_t y;
};

void PreprocessMap(const std::vector<bool>& bits, int width, int height, const std::string& file);
void* PrepareForSearch(const std::vector<bool>& bits, int width, int height,
                       const std::string& file);
bool GetPath(void* data, xyLoc start, xyLoc goal, std::vector<xyLoc>& path);
std::string GetName();
