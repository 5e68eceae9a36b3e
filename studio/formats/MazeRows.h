// The ways in which people lay out a maze, each brought to one symbol for each cell.
#pragma once

#include "formats/LineReader.h"

namespace pathscope {

struct MazeRow
{
    bool isBlank() const { return text.find_first_not_of(" \t") == std::string::npos; }

    std::string text;
    std::uint64_t line = 0;
};

using MazeRows = std::vector<MazeRow>;

/// The lines as they stand, without the fences of a block of code.
Result<MazeRows> readMazeRows(LineReader& lines);

/// Closes up a table or an array, whose cells stand between separators, quotes or brackets. Other
/// rows are left as they are.
Result<> closeUpTable(MazeRows& rows, Notes& notes);

/// Tells the spaces and blank lines that are floor from those that only lie around the maze. Rows
/// that have such floor come out equally long.
Result<> squareUp(MazeRows& rows, Notes& notes);

/// Whether walls are drawn with '+', '-' and '|'.
bool isDrawing(const MazeRows& rows);
/// Gives each room, wall and post of a drawing one cell. The rows must be equally long.
MazeRows cellsOfDrawing(const MazeRows& rows);

} // namespace pathscope
