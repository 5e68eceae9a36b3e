/* SPDX-License-Identifier: MIT */
/* The map as a plugin sees it: a grid inside a one-cell border that no move enters, so that
 * a search needs no bounds checks. */
#pragma once

#include <stdint.h>

/* NOLINTBEGIN(modernize-*): this is C */

/* The cell in column x and row y is (y + 1) * stride + x + 1. */
typedef uint32_t PathscopeCell;

/* A corner of the border. It stands for "no parent" and "no goal". */
enum { PATHSCOPE_NO_CELL = 0 };

/* Direction d is bit d of a cell's moves, and element d of its step costs. */
enum PathscopeDirection {
    PATHSCOPE_NORTH,
    PATHSCOPE_EAST,
    PATHSCOPE_SOUTH,
    PATHSCOPE_WEST,
    PATHSCOPE_NORTH_EAST,
    PATHSCOPE_SOUTH_EAST,
    PATHSCOPE_SOUTH_WEST,
    PATHSCOPE_NORTH_WEST
};

/* What a job may ask of a plugin. A plugin is never given a feature that it does not support. */
enum PathscopeFeature {
    PATHSCOPE_DIAGONALS = 1 << 0,
    PATHSCOPE_CORNER_CUTTING = 1 << 1,
    PATHSCOPE_WEIGHTS = 1 << 2, /* costs or moves depend on the place or the direction */
    PATHSCOPE_FLOOD = 1 << 3,   /* a query without a goal */
    PATHSCOPE_ALL_FEATURES = 15
};

/* Owned by the host. It stays valid from prepare() until release(), and unchanged unless the plugin
 * takes updates. Costs are multiples of a power of two, so that sums are exact and equal paths tie.
 */
typedef struct PathscopeGrid
{
    uint32_t size;
    uint32_t width; /* without the border */
    uint32_t height;
    uint32_t stride;   /* width + 2 */
    uint32_t features; /* PathscopeFeature bits of this map and its rules */

    /* One byte per cell: the directions in which it may be left. */
    const uint8_t* moves;
    /* One byte per cell: the directions of the neighbours from which it may be entered. */
    const uint8_t* reverse_moves;

    /* The cheapest step in each direction, anywhere. On a uniform map, the cost of every step. */
    double least_costs[8];
    /* The cost of an ordinary step, for sizing buckets. */
    double typical_cost;

    /* Fill in the cost of each legal move from a cell, or into it from each neighbour. The other
     * elements are unspecified. Both are null on a uniform map. */
    void (*step_costs)(const struct PathscopeGrid* grid, PathscopeCell cell, double* costs);
    void (*reverse_step_costs)(const struct PathscopeGrid* grid, PathscopeCell cell, double* costs);

    /* Non-zero if the line between two cell centres touches no wall, not even at a corner. */
    int (*line_of_sight)(const struct PathscopeGrid* grid, PathscopeCell from, PathscopeCell to);

    const void* host; /* private to the host */
} PathscopeGrid;

static inline int pathscope_dx(int direction)
{
    static const int steps[8] = {0, 1, 0, -1, 1, 1, -1, -1};
    return steps[direction];
}

static inline int pathscope_dy(int direction)
{
    static const int steps[8] = {-1, 0, 1, 0, -1, 1, 1, -1};
    return steps[direction];
}

static inline PathscopeCell pathscope_neighbour(const PathscopeGrid* grid, PathscopeCell cell,
                                                int direction)
{
    return cell + (uint32_t)(pathscope_dy(direction) * (int)grid->stride + pathscope_dx(direction));
}

/* NOLINTEND(modernize-*) */
