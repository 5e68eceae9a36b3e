/* SPDX-License-Identifier: MIT */
/* What the cost of a step is made from, for algorithms that work on whole arrays. */
#pragma once

/* NOLINTBEGIN(modernize-*): this is C */

#define PATHSCOPE_GROUND "pathscope.ground/1"

/* The host's. It may be called from prepare() on. Each array has a number for every cell, row after
 * row with no border. It is made when it is first asked for, and lasts until release(). */
typedef struct PathscopeGround
{
    /* What a unit of distance costs in the cell: its weight, or infinity where none can stand. */
    const float* (*costs)(void);
    /* In metres on terrain, with NaN where there are no data, and otherwise 0. */
    const float* (*heights)(void);
} PathscopeGround;

/* NOLINTEND(modernize-*) */
