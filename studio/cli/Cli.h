#pragma once

#include <string>
#include <vector>

namespace pathscope::cli {

/// Whether the arguments ask for a command, rather than for the window.
bool isCommand(int argc, char** argv);

/// Returns the exit status.
int run(int argc, char** argv);

} // namespace pathscope::cli
