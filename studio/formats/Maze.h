// Mazes as text. Fornax's are rows of '.', '#', '^' and '$'; docs/mazes.md has the other kinds.
#pragma once

#include "formats/LineReader.h"
#include "grid/Problem.h"

namespace pathscope {

/// The ends that a user has chosen, which help to read a maze. They are not set on it.
struct GivenEnds
{
    std::optional<Point> start;
    std::optional<Point> goal;
};

/// Reads every kind, and adds a note for each guess.
Result<Problem> readMaze(LineReader& lines, const GivenEnds& given, Notes& notes);
Result<Problem> readMaze(LineReader& lines);

/// As Fornax and programs take it, without weights: one symbol for each cell, row after row, with
/// `rowEnd` after each row.
std::string mazeText(const Problem& problem, std::string_view rowEnd = "\n");
/// With a digit for each weight. A heavier one becomes 9, and one under an end is lost.
std::string weightedMazeText(const Problem& problem);

/// Builds a maze from its symbols, row after row. Anything but '#' is open ground.
Problem mazeFromSymbols(std::string_view symbols, int width);

/// A row that a spreadsheet has saved, with a separator between symbols, is closed up.
std::string withoutSeparators(std::string_view row);

} // namespace pathscope
