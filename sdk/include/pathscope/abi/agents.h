/* SPDX-License-Identifier: MIT */
/* For a search that moves many agents at once. In each step of time an agent makes one of 4 moves,
 * or waits. No two may share a cell or swap cells, but one may follow another. An agent stays on
 * its goal and blocks it, and its cost is the time of its last arrival there. */
#pragma once

#include "trace.h"

/* NOLINTBEGIN(modernize-*): this is C */

typedef struct PathscopeAgent
{
    PathscopeCell start;
    PathscopeCell goal;
} PathscopeAgent;

/* An agent's cell at each time from 0. It stays in the last one. */
typedef struct PathscopeAgentPath
{
    uint32_t length;
    const PathscopeCell* cells;
} PathscopeAgentPath;

/* The plugin owns what this points to, until the next call on the same instance. */
typedef struct PathscopePlan
{
    uint32_t size;
    uint32_t path_count; /* one for each agent, in their order; 0 when there is no plan */
    const PathscopeAgentPath* paths;
    const char* error; /* null unless the call failed */
} PathscopePlan;

#define PATHSCOPE_AGENTS "pathscope.agents/1"

/* The plugin's. Under PATHSCOPE_OPTIMAL, its plan has the least sum of costs. */
typedef struct PathscopeAgents
{
    /* Takes the place of search(). There is at least one agent, no two share a start or a goal, and
     * the array lasts for this call. `plan` comes in empty. */
    void (*search)(void* instance, const PathscopeAgent* agents, uint32_t count,
                   PathscopeTrace* trace, PathscopePlan* plan);
} PathscopeAgents;

/* NOLINTEND(modernize-*) */
