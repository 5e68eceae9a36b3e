/* SPDX-License-Identifier: MIT */
/* A few lines that tell an audience what the algorithm does. They are tied to kinds of event, so a
 * search reports nothing more for them. */
#pragma once

/* NOLINTBEGIN(modernize-*): this is C */

#define PATHSCOPE_PSEUDOCODE "pathscope.pseudocode/1"

/* The host's. It may be called until pathscope_plugin() returns. */
typedef struct PathscopePseudocode
{
    /* Copies a UTF-8 text. A line may end in cues, such as "@expand", which say when it is lit. */
    void (*set)(const char* text);
} PathscopePseudocode;

/* NOLINTEND(modernize-*) */
