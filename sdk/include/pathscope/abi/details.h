/* SPDX-License-Identifier: MIT */
/* Further kinds of event. All share one kind, and their own is in the top byte of `parent`. That
 * leaves 24 bits for an id, and the 8 bytes of g and h for a value. They need PATHSCOPE_NODES. */
#pragma once

#include "nodes.h"

/* NOLINTBEGIN(modernize-*): this is C */

enum { PATHSCOPE_DETAIL = 14 }; /* as an event's kind */

enum PathscopeDetailKind {
    PATHSCOPE_FIELD,           /* the node's field, named by text id, takes a double */
    PATHSCOPE_TEXT_FIELD,      /* it takes the text whose id is the value */
    PATHSCOPE_KEY,             /* the node joins the frontier, or moves in it, with this key */
    PATHSCOPE_KEY_BACKWARD,    /* the same, in a search that starts at the goal */
    PATHSCOPE_REMOVE,          /* the node leaves the frontier unexpanded */
    PATHSCOPE_REMOVE_BACKWARD, /* the same, in a search that starts at the goal */
    PATHSCOPE_LINK,            /* a step to the node exists, whether or not it is taken */
    PATHSCOPE_ERASE,           /* the shape whose id is the value is gone */
    PATHSCOPE_ERASE_LAYER,     /* so are all so far in the layer named by text id */
    PATHSCOPE_DRAWN,           /* these two and all later ones are the host's: for a shape */
    PATHSCOPE_PREPARED         /* and for the end of preparing */
};

static inline void pathscope_report_detail(PathscopeTrace* trace, enum PathscopeDetailKind kind,
                                           PathscopeNode node, uint32_t id, uint64_t value)
{
    if (trace->ring) {
        const uint32_t words[4] = {node << 4 | PATHSCOPE_DETAIL,
                                   (uint32_t)kind << 24 | (id & 0xFFFFFFU), (uint32_t)value,
                                   (uint32_t)(value >> 32)};
        PathscopeEvent event;
        memcpy(&event, words, sizeof event);
        pathscope_write(trace, event);
    }
}

static inline uint64_t pathscope_bits_of_double(double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static inline uint64_t pathscope_bits_of_float(double number)
{
    const float narrow = (float)number;
    uint32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    return bits;
}

/* The id of a key event. Its numbers travel as floats, and this tells a true tie of first numbers
 * from two that only round alike. */
static inline uint32_t pathscope_fingerprint(double first)
{
    return (uint32_t)(pathscope_bits_of_double(first) * 0x9E3779B97F4A7C15U >> 40);
}

/* `second` breaks ties, and is NaN in a key of one number. */
static inline void pathscope_report_key(PathscopeTrace* trace, enum PathscopeDetailKind kind,
                                        PathscopeNode node, double first, double second)
{
    pathscope_report_detail(trace, kind, node, pathscope_fingerprint(first),
                            pathscope_bits_of_float(first) | pathscope_bits_of_float(second) << 32);
}

/* The step goes from `from` to `node`, towards the goal, whichever way the search runs. */
static inline void pathscope_report_link(PathscopeTrace* trace, PathscopeNode node,
                                         PathscopeNode from, double cost)
{
    pathscope_report_detail(trace, PATHSCOPE_LINK, node, 0,
                            pathscope_bits_of_float(cost) | (uint64_t)from << 32);
}

/* NOLINTEND(modernize-*) */
