/* SPDX-License-Identifier: MIT */
/* The map as a plane, for searches that leave the centres of cells. */
#pragma once

/* NOLINTBEGIN(modernize-*): this is C */

/* A cell's column and row are the coordinates of its centre, so it reaches 0.5 to each side. */
typedef struct PathscopeRealPoint
{
    double x;
    double y;
} PathscopeRealPoint;

#define PATHSCOPE_SPACE "pathscope.space/1"

/* The host's. It may be called from prepare() on. */
typedef struct PathscopeSpace
{
    /* The length of a straight line in cells, each piece times the weight of its cell. On terrain,
     * the length is in the map's units. Infinite if it leaves the map, enters a wall or passes
     * between two. It may touch one. */
    double (*segment_cost)(PathscopeRealPoint from, PathscopeRealPoint to);
} PathscopeSpace;

/* NOLINTEND(modernize-*) */
