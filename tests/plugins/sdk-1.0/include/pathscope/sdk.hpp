// SPDX-License-Identifier: MIT
// Everything that a C++ plugin needs.
#pragma once

#include "best_first.hpp"
#include "grid.hpp"
#include "node_table.hpp"
#include "open_list.hpp"
#include "plugin.hpp"
#include "trace.hpp"
