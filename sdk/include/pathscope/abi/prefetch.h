/* SPDX-License-Identifier: MIT */
/* On a large map a search mostly waits for memory, and some of that memory is the host's. */
#pragma once

#include "grid.h"

/* NOLINTBEGIN(modernize-*): this is C */

#define PATHSCOPE_PREFETCH "pathscope.prefetch/1"

/* The host's. It may be called from prepare() on, with any id, and affects only speed. */
typedef struct PathscopePrefetch
{
    /* Says that the cell's moves and step costs will soon be asked for. */
    void (*steps)(PathscopeCell cell);
} PathscopePrefetch;

/* NOLINTEND(modernize-*) */
