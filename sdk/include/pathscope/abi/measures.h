/* SPDX-License-Identifier: MIT */
/* Named numbers that describe a search, or preparing for one. */
#pragma once

/* NOLINTBEGIN(modernize-*): this is C */

#define PATHSCOPE_MEASURES "pathscope.measures/1"

enum { PATHSCOPE_MOST_MEASURES = 64, PATHSCOPE_LONGEST_MEASURE_NAME = 55 };

/* The host's. It may be called from prepare() on. */
typedef struct PathscopeMeasures
{
    /* The host's number of this name, which lasts as long as the process. It is 0 when prepare() or
     * search() begins, and is read when that ends. Null beyond either limit above. */
    double* (*find)(const char* name);
} PathscopeMeasures;

/* NOLINTEND(modernize-*) */
