// Lines that commands print for maps, runs and plans alike.
#pragma once

#include "base/Json.h"

namespace pathscope::cli {

/// A line for each key that has a value.
void printSummaryLines(const Json& summary);
void printFaultCount(std::uint64_t total, std::size_t listed);
/// A note, if there are any.
void printLosses(const std::string& output, const std::vector<std::string>& losses);

} // namespace pathscope::cli
