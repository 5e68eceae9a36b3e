// SPDX-License-Identifier: MIT
// Everything that a C++ plugin needs.
#pragma once

#include "agents.hpp"
#include "best_first.hpp"
#include "changes.hpp"
#include "distance_table.hpp"
#include "graph.hpp"
#include "grid.hpp"
#include "keyed_list.hpp"
#include "node_table.hpp"
#include "open_list.hpp"
#include "plugin.hpp"
#include "reservation_table.hpp"
#include "shape.hpp"
#include "state_table.hpp"
#include "trace.hpp"
