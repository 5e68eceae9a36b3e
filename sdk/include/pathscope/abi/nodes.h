/* SPDX-License-Identifier: MIT */
/* Nodes of a plugin's own, and shapes. Their definitions travel in the ring, among the events. */
#pragma once

#include "space.h"
#include "trace.h"

#include <string.h>

/* NOLINTBEGIN(modernize-*): this is C */

/* A cell, or a node of the plugin's own, whose ids follow the cells'. An event takes either. */
typedef uint32_t PathscopeNode;

#define PATHSCOPE_NODES "pathscope.nodes/1"

/* The host's. It may be used from prepare() on. */
typedef struct PathscopeNodes
{
    /* The one that search() is given. What prepare() reports to it stands from iteration 0 of every
     * search, apart from the events of a search: expansions, generations, steps and the like. */
    PathscopeTrace* trace;
    /* The ids that come next. Those made in prepare() hold in every search, and others in one. */
    PathscopeNode* next_node;
    uint32_t* next_shape;
} PathscopeNodes;

enum PathscopeDefinitionType {
    PATHSCOPE_NODE,        /* at its point, or else in the definition's cell, or else nowhere */
    PATHSCOPE_LINE,        /* through two or more points */
    PATHSCOPE_ARROW,       /* the same, with a head at the last */
    PATHSCOPE_POLYGON,     /* three or more corners */
    PATHSCOPE_CIRCLE,      /* the centre, and a point on it */
    PATHSCOPE_RECTANGLE,   /* two opposite corners */
    PATHSCOPE_TEXT,        /* centred on one point */
    PATHSCOPE_SOURCE_LINE, /* these two are for sources.h */
    PATHSCOPE_PRINTED
};

enum PathscopeShapeFlag {
    PATHSCOPE_FILLED = 1 << 0,
    PATHSCOPE_FOR_ITERATION = 1 << 1, /* it is gone when the next iteration begins */
    PATHSCOPE_WHILE_CURRENT = 1 << 2  /* it shows while the definition's node is being expanded */
};

enum {
    PATHSCOPE_DEFINITION = 15, /* as an event's kind */
    PATHSCOPE_MOST_POINTS = 1 << 20,
    PATHSCOPE_LONGEST_TEXT = 4096
};

/* It fills one place in the ring. Each point follows in one more, and then the text in as many as
 * it needs. */
typedef struct PathscopeDefinition
{
    uint32_t node_and_kind; /* node << 4 | PATHSCOPE_DEFINITION */
    uint32_t point_count;
    uint32_t layer; /* a text id */
    uint16_t text_size;
    uint8_t type;
    uint8_t flags;
} PathscopeDefinition;

static inline void pathscope_write_definition(PathscopeTrace* trace, PathscopeDefinition definition,
                                              const PathscopeRealPoint* points, const char* text)
{
    ++trace->counts[PATHSCOPE_DEFINITION];
    if (trace->ring) {
        PathscopeEvent place;
        memcpy(&place, &definition, sizeof place);
        pathscope_write(trace, place);
        for (uint32_t index = 0; index < definition.point_count; ++index) {
            memcpy(&place, &points[index], sizeof place);
            pathscope_write(trace, place);
        }
        for (size_t done = 0; done < definition.text_size; done += sizeof place) {
            const size_t rest = definition.text_size - done;
            memcpy(&place, text + done, rest < sizeof place ? rest : sizeof place);
            pathscope_write(trace, place);
        }
    }
}

/* Returns the id of the node or shape. A shape is drawn at once. `text` is UTF-8. */
static inline uint32_t pathscope_define(const PathscopeNodes* nodes, PathscopeDefinition definition,
                                        const PathscopeRealPoint* points, const char* text)
{
    pathscope_write_definition(nodes->trace, definition, points, text);
    return definition.type == PATHSCOPE_NODE ? (*nodes->next_node)++ : (*nodes->next_shape)++;
}

/* NOLINTEND(modernize-*) */
