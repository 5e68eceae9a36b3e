/* SPDX-License-Identifier: MIT */
/* The C interface between Pathscope and a plugin. The structs of grid.h, plugin.h and trace.h never
 * change: all else is an extension. Every call is made on one thread. */
#pragma once

#include "abi/agents.h"
#include "abi/answers.h"
#include "abi/details.h"
#include "abi/extension.h"
#include "abi/grid.h"
#include "abi/ground.h"
#include "abi/measures.h"
#include "abi/needs.h"
#include "abi/nodes.h"
#include "abi/plugin.h"
#include "abi/prefetch.h"
#include "abi/pseudocode.h"
#include "abi/sources.h"
#include "abi/space.h"
#include "abi/trace.h"
#include "abi/update.h"
