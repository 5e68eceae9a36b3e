/* SPDX-License-Identifier: MIT */
/* What a plugin exports: one function, which returns its description and entry points. */
#pragma once

#include "grid.h"
#include "trace.h"

/* NOLINTBEGIN(modernize-*): this is C */

enum { PATHSCOPE_ABI_VERSION = 1 };

/* What a plugin declares about its search. The checks hold it to these, and to no others. */
enum PathscopeTrait {
    PATHSCOPE_OPTIMAL = 1 << 0,       /* its path is a cheapest one */
    PATHSCOPE_ADMISSIBLE = 1 << 1,    /* h never exceeds the true cost that remains */
    PATHSCOPE_CONSISTENT = 1 << 2,    /* h never drops by more than the cost of the step */
    PATHSCOPE_ORDER_BY_F = 1 << 3,    /* it expands a frontier cell of least g + h */
    PATHSCOPE_ORDER_BY_H = 1 << 4,    /* it expands a frontier cell of least h */
    PATHSCOPE_EXPANDS_ONCE = 1 << 5,  /* no cell is expanded twice between resets */
    PATHSCOPE_JUMPS = 1 << 6,         /* a link may be a diagonal run, then a straight one */
    PATHSCOPE_ANY_ANGLE = 1 << 7,     /* a parent may be any cell in line of sight */
    PATHSCOPE_IGNORES_COSTS = 1 << 8, /* g counts steps */
    PATHSCOPE_ORDER_BY_KEY = 1 << 9,  /* it expands a frontier node of least reported key */
    PATHSCOPE_OWN_COSTS = 1 << 10,    /* steps cost what it says, and it may forbid legal ones */
    PATHSCOPE_WAITS = 1 << 11,     /* a link may stay in its cell, for 1, and it may forbid moves */
    PATHSCOPE_SHORTCUTS = 1 << 12, /* a link may join any cells, for their distance or more */
    PATHSCOPE_INCOMPLETE = 1 << 13, /* it may miss a path that exists */
    PATHSCOPE_REAL_TIME = 1 << 14   /* for a robot, its path may end short of the goal */
};

enum PathscopeParameterType {
    PATHSCOPE_NUMBER,
    PATHSCOPE_CHOICE, /* its value is the index of the choice */
    PATHSCOPE_SWITCH, /* 0 or 1 */
    PATHSCOPE_SEED    /* a whole number below 2^31 */
};

typedef struct PathscopeParameter
{
    uint32_t size;
    uint32_t type;
    const char* id; /* as in --set ID=VALUE */
    const char* label;
    double default_value;
    double minimum; /* numbers only */
    double maximum;
    const char* choices; /* choices only: names separated by '|' */
} PathscopeParameter;

/* The plugin owns what the result points to, until the next call on the same instance. */
typedef struct PathscopeResult
{
    uint32_t size;
    uint32_t path_length;      /* 0 when there is no path */
    const PathscopeCell* path; /* from start to goal, both included */
    const char* error;         /* null unless the call failed */
} PathscopeResult;

/* Owned by the plugin and never freed. Texts are UTF-8. */
typedef struct PathscopePlugin
{
    uint32_t abi_version;
    uint32_t size;
    const char* id; /* as in -a ID */
    const char* name;
    const char* summary; /* how it works, for the help */
    uint32_t features;   /* PathscopeFeature bits that it supports */
    uint32_t traits;     /* PathscopeTrait bits under its default parameters */
    uint32_t parameter_count;
    const PathscopeParameter* parameters;

    /* Returns an instance for any number of searches on one map. `values` has one element per
     * parameter and lasts for this call. `traits` comes in as declared above, and may be changed
     * to suit the values. On failure, set `*error` to a text that outlives the call. */
    void* (*prepare)(const PathscopeGrid* grid, const double* values, uint32_t* traits,
                     const char** error);
    /* `goal` is PATHSCOPE_NO_CELL in a flood. `result` comes in empty. */
    void (*search)(void* instance, PathscopeCell start, PathscopeCell goal, PathscopeTrace* trace,
                   PathscopeResult* result);
    void (*release)(void* instance);
} PathscopePlugin;

#ifdef __cplusplus
#define PATHSCOPE_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define PATHSCOPE_EXPORT __attribute__((visibility("default")))
#endif

PATHSCOPE_EXPORT const PathscopePlugin* pathscope_plugin(void);

/* NOLINTEND(modernize-*) */
