/* SPDX-License-Identifier: MIT */
/* What a plugin cannot do without. These bits join the PathscopeFeature bits that it declares. */
#pragma once

enum PathscopeNeed {
    PATHSCOPE_NEEDS_DIAGONALS = 1 << 16, /* it is never given a map with 4 moves */
    PATHSCOPE_NEEDS_AGENTS = 1 << 17     /* it has PATHSCOPE_AGENTS, and takes no single query */
};
