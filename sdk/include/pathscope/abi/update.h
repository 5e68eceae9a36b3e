/* SPDX-License-Identifier: MIT */
/* For a search that keeps its state while the map changes, as D* Lite does. */
#pragma once

#include "trace.h"

/* NOLINTBEGIN(modernize-*): this is C */

/* Owned by the host, and valid until the search that follows has returned. */
typedef struct PathscopeChanges
{
    uint32_t size;
    PathscopeCell start; /* of that search: where the robot now stands */
    PathscopeCell goal;
    uint32_t count;
    const PathscopeCell* cells; /* that have become walls, or open, or cost something else */
    uint32_t affected_count;
    /* Those and their eight neighbours, each once. Both ends of every changed step are among them,
     * even of a diagonal that only passes a changed cell. */
    const PathscopeCell* affected;
} PathscopeChanges;

#define PATHSCOPE_UPDATE "pathscope.update/1"

/* The plugin's. One without it is released and prepared again whenever the map has changed. */
typedef struct PathscopeUpdate
{
    /* On a changing map, this comes before each search, even the first, and is timed with it. The
     * grid's moves and costs are the new ones already; its features and least costs never change.
     * Nodes keep their ids, and events add to the picture of the search before, until a reset.
     * Returns null, or a failure's text that outlives the call. */
    const char* (*update)(void* instance, const PathscopeChanges* changes, PathscopeTrace* trace);
} PathscopeUpdate;

/* NOLINTEND(modernize-*) */
