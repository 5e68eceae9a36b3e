#pragma once

#include <vector>

/// The best move from each cell towards one goal. Move m goes m % 3 - 1 across and m / 3 - 1 down.
struct Field
{
    enum { stay = 4 };

    int width;
    int height;
    std::vector<char> cells;
    std::vector<int> moves;

    bool isOpen(int x, int y) const
    {
        return x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x];
    }
    int moveAt(int x, int y) const { return moves[y * width + x]; }
    void spreadFrom(int goalX, int goalY);
};
