// The ways in which people lay out a maze, each brought to one symbol for each cell.
#pragma once

#include "formats/LineReader.h"

namespace pathscope {

constexpr std::string_view startSymbols = "^SAsa";
constexpr std::string_view goalSymbols = "$EGBegb";

struct MazeRow
{
    bool isBlank() const { return text.find_first_not_of(" \t") == std::string::npos; }

    std::string text;
    std::uint64_t line = 0;
    /// In a table, a 9 stands for any weight from 9 up. These are what its 9s stand for, in turn.
    std::vector<std::uint8_t> heavyWeights;
};

using MazeRows = std::vector<MazeRow>;

/// The lines as they stand, without the fences of a block of code.
Result<MazeRows> readMazeRows(LineReader& lines);

/// Refuses a list of points with their heights, which would pass for three columns of weights.
Result<> checkIsNoPointList(const MazeRows& rows);

/// Drops the lines of words above a maze.
void dropTitle(MazeRows& rows, Notes& notes);

/// Drops a first row that counts the columns from 0, as pandas writes, and the rows' numbers if it
/// leaves a corner for them. A table must have been closed up.
void dropNumbering(MazeRows& rows, Notes& notes);

/// Lines above a maze that may give its size, such as "9 13".
struct SizeLines
{
    /// Nothing unless the first `count` lines hold one or two numbers in all, and more lines
    /// follow.
    static std::optional<SizeLines> of(const MazeRows& rows, int count);

    /// Whether a maze has these numbers of cells or of rooms, in either order.
    bool describe(int width, int height) const;
    bool couldBeRowsOf(int width) const;

    std::vector<int> numbers;
    MazeRows lines;
    MazeRows below;
};

/// Closes up a table or an array, whose cells stand between separators, quotes or brackets. Other
/// rows are left as they are.
Result<> closeUpTable(MazeRows& rows, Notes& notes);

/// Tells the spaces and blank lines that are floor from those that only lie around the maze. Rows
/// that have such floor come out equally long.
Result<> squareUp(MazeRows& rows, Notes& notes);

/// Puts the usual symbols for others, where the maze leaves no doubt of what they mean.
void respell(MazeRows& rows, Notes& notes);

/// Whether walls are drawn with '-' and '|', between posts of '+' or 'o'.
bool isDrawing(const MazeRows& rows);
/// Gives each room, wall and post of a drawing one cell. The rows must be equally long.
MazeRows cellsOfDrawing(const MazeRows& rows);

} // namespace pathscope
