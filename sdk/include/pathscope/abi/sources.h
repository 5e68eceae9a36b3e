/* SPDX-License-Identifier: MIT */
/* Ties events to the lines of code that report them, and to what is printed between them. */
#pragma once

#include "nodes.h"

/* NOLINTBEGIN(modernize-*): this is C */

#define PATHSCOPE_SOURCES "pathscope.sources/1"

enum { PATHSCOPE_MOST_SOURCES = 1000, PATHSCOPE_LINE_BITS = 20 };

/* The host's. It may be called at any time. */
typedef struct PathscopeSources
{
    /* Copies a file's UTF-8 text, for runs to keep and show. Returns its number, from 1, or 0 past
     * the limit. */
    uint32_t (*add_file)(const char* path, const char* text, uint32_t text_size);
} PathscopeSources;

/* The events that follow come from this line, which counts from 1. File 0 is none. */
static inline void pathscope_report_line(PathscopeTrace* trace, uint32_t file, uint32_t line)
{
    const uint32_t place = line >> PATHSCOPE_LINE_BITS ? 0 : file << PATHSCOPE_LINE_BITS | line;
    const PathscopeDefinition definition = {PATHSCOPE_DEFINITION,  0, place, 0,
                                            PATHSCOPE_SOURCE_LINE, 0};
    pathscope_write_definition(trace, definition, NULL, NULL);
}

/* Text for the log, of up to PATHSCOPE_LONGEST_TEXT bytes. It is lost if nothing is recorded. */
static inline void pathscope_report_printed(PathscopeTrace* trace, const char* text, uint16_t size)
{
    const PathscopeDefinition definition = {PATHSCOPE_DEFINITION, 0, 0, size, PATHSCOPE_PRINTED, 0};
    pathscope_write_definition(trace, definition, NULL, text);
}

/* NOLINTEND(modernize-*) */
