/* SPDX-License-Identifier: MIT */
/* The C interface between Pathscope and a plugin. Structs begin with their size and grow only at
 * the end. Every call is made on one thread. */
#pragma once

#include "abi/grid.h"
#include "abi/plugin.h"
#include "abi/trace.h"
