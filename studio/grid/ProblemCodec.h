// SPDX-License-Identifier: MIT
// A problem as bytes, for the runner and for project files. docs/formats.md describes them.
#pragma once

#include "base/ByteStream.h"
#include "grid/Problem.h"

namespace pathscope {

Result<> writeProblem(const Problem& problem, const ByteSink& sink);
Result<Problem> readProblem(const ByteSource& source);

} // namespace pathscope
