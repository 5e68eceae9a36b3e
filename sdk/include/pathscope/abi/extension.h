/* SPDX-License-Identifier: MIT */
/* How the interface grows. An extension is a struct with an id; once released, it never changes. */
#pragma once

#include "plugin.h"

/* NOLINTBEGIN(modernize-*): this is C */

/* Returns the extension, which lasts as long as the process, or null if the id is unknown. */
typedef const void* (*PathscopeFindExtension)(const char* id);

/* A plugin that uses extensions exports this too. It is called once, before pathscope_plugin(),
 * with the way to the host's. It returns the way to the plugin's own, or null if it has none. */
PATHSCOPE_EXPORT PathscopeFindExtension pathscope_connect(PathscopeFindExtension host);

/* NOLINTEND(modernize-*) */
