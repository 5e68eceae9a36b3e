#pragma once

#include "io/pictures/Picture.h"

namespace pathscope {

/// How the pixels of a picture are shared out among the cells of a map.
struct Lattice
{
    /// The pixels of one column or row of cells.
    struct Band
    {
        double begin = 0;
        double end = 0;
        bool isThin = false; ///< a drawn line, which may lie a little to either side
    };

    /// Squares of this many pixels, from the top left.
    static Lattice ofSquares(Area picture, double pixelsPerCell);
    /// The coarsest that explains the picture inside its margin: equal blocks, or thin walls
    /// between wide rooms. Nothing if there is none.
    static std::optional<Lattice> find(const Ink& ink);

    /// How much of the cell is wall, from 0 to about 1.
    double inkIn(const Ink& ink, Point cell) const;
    /// In a lattice of squares, those that hold the middle of a line which is too thin to fill
    /// them.
    std::vector<Point> cellsUnderThinLines(const Ink& ink) const;
    /// The nearest one, for a pixel outside them all.
    Point cellAt(Point pixel) const;

    std::vector<Band> columns;
    std::vector<Band> rows;
};

} // namespace pathscope
