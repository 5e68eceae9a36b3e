// The entry, as plugin.cpp sees it. The two are compiled with different flags and standards, so
// only plain types pass between them.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace pathscope_gppc {

const char* name();

/// `isOpen` has a byte for each cell, row after row.
void setMap(const char* isOpen, int width, int height, const char* indexFile);
void preprocess();
void prepareForSearch();

/// Returns the number of points in the path.
size_t search(int startX, int startY, int goalX, int goalY);
/// Writes those points as Pathscope's cells, with noCell for any that is off the map.
void copyPath(uint32_t* cells);

} // namespace pathscope_gppc
