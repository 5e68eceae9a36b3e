// SPDX-License-Identifier: MIT
// The parts of the module pathscope._native. sdk/python has their stubs.
#pragma once

#include "python/Binding.h"
#include "python/Places.h"

namespace pathscope::python {

/// How many searches have begun.
inline std::uint64_t searchCount = 0;

void addGrid(const Object& module);
void addTrace(const Object& module);
void addTables(const Object& module);
void addAgents(const Object& module);
void addServer(const Object& module);

} // namespace pathscope::python
