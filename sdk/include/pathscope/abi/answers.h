/* SPDX-License-Identifier: MIT */
/* Answers that say more than a PathscopeResult, and those found on the way to the last. */
#pragma once

#include "grid.h"
#include "space.h"

/* NOLINTBEGIN(modernize-*): this is C */

/* A path from start to goal, both included. One of `cells` and `points` is null. */
typedef struct PathscopeAnswer
{
    uint32_t length;
    const PathscopeCell* cells;
    const PathscopeRealPoint* points;
    double cost; /* read only under PATHSCOPE_OWN_COSTS; NaN leaves it to the map */
} PathscopeAnswer;

#define PATHSCOPE_ANSWERS "pathscope.answers/1"

/* The host's. Both are for search(), and copy the answer. The search's clock stops meanwhile. */
typedef struct PathscopeAnswers
{
    /* A solution so far, which costs at most `bound` times the cheapest; NaN promises nothing. It
     * is timed, and if the search is stopped, the best one stands. */
    void (*improve)(const PathscopeAnswer* answer, double bound);
    /* The last word, in place of the result's path. */
    void (*conclude)(const PathscopeAnswer* answer);
} PathscopeAnswers;

/* NOLINTEND(modernize-*) */
