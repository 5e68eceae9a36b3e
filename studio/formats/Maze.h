// Fornax mazes: rows of '.', '#', '^' and '$'.
#pragma once

#include "formats/LineReader.h"
#include "grid/Problem.h"

namespace pathscope {

Result<Problem> readMaze(LineReader& lines);

/// One symbol for each cell, row after row, with `rowEnd` after each row.
std::string mazeText(const Problem& problem, std::string_view rowEnd = "\n");

/// Builds a maze from its symbols, row after row. Anything but '#' is open ground.
Problem mazeFromSymbols(std::string_view symbols, int width);

/// A row that a spreadsheet has saved, with a separator between symbols, is closed up.
std::string withoutSeparators(std::string_view row);

} // namespace pathscope
