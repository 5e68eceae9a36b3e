/* SPDX-License-Identifier: MIT */
/* How a search tells what it does. Events go straight into memory shared with the studio, so that
 * reporting costs no call, and the last event before a crash is never lost. */
#pragma once

#include "grid.h"

/* NOLINTBEGIN(modernize-*): this is C */

/* The kinds marked (*) begin an iteration of the timeline. */
enum PathscopeEventKind {
    PATHSCOPE_EXPAND,            /* (*) cell leaves the frontier */
    PATHSCOPE_GENERATE,          /* cell joins the frontier, or is improved, by way of parent */
    PATHSCOPE_EXPAND_BACKWARD,   /* (*) the same two, in a search that starts at the goal */
    PATHSCOPE_GENERATE_BACKWARD, /*     g is then the cost to the goal */
    PATHSCOPE_PATH_PUSH,         /* (*) a walk steps from parent on to cell */
    PATHSCOPE_PATH_POP,          /* it steps back off cell; a non-zero parent forgets the visit */
    PATHSCOPE_REFUSE,            /* (*) a move from parent to cell was tried and is not allowed */
    PATHSCOPE_SOLUTION,          /* the path to cell solves the query; the search may go on */
    PATHSCOPE_RESET,             /* start afresh, on blocks that are `parent` cells wide */
    PATHSCOPE_NOTE,              /* parent is a text id; cell may be PATHSCOPE_NO_CELL */
    PATHSCOPE_PAINT              /* cell gets the value g in the layer named by text id parent */
};

typedef struct PathscopeEvent
{
    uint32_t cell_and_kind; /* cell << 4 | kind */
    uint32_t parent;
    float g; /* g and h are for display and checks */
    float h;
} PathscopeEvent;

/* Owned by the host, and valid during one search(). Write to it only by these headers. */
typedef struct PathscopeTrace
{
    uint32_t size;
    uint32_t ring_mask;
    PathscopeEvent* ring; /* null when nothing is recorded, as in a timed run */
    uint64_t written;
    uint64_t limit;
    uint64_t counts[16];

    /* Waits for room in the ring and raises `limit`. */
    void (*flush)(struct PathscopeTrace* trace);
    /* Copies a UTF-8 text and returns its id. Equal texts share an id. */
    uint32_t (*text)(struct PathscopeTrace* trace, const char* text);
} PathscopeTrace;

/* Fills the next place in a ring that is not null. */
static inline void pathscope_write(PathscopeTrace* trace, PathscopeEvent event)
{
    const uint64_t index = trace->written;
    trace->ring[index & trace->ring_mask] = event;
    __atomic_store_n(&trace->written, index + 1, __ATOMIC_RELEASE);
    if (__builtin_expect(index + 1 == trace->limit, 0))
        trace->flush(trace);
}

static inline void pathscope_report(PathscopeTrace* trace, enum PathscopeEventKind kind,
                                    PathscopeCell cell, uint32_t parent, double g, double h)
{
    ++trace->counts[kind];
    if (trace->ring) {
        const PathscopeEvent event = {cell << 4 | (uint32_t)kind, parent, (float)g, (float)h};
        pathscope_write(trace, event);
    }
}

/* NOLINTEND(modernize-*) */
