#include "analysis/Fault.h"

namespace pathscope {

std::string_view idOf(FaultKind kind)
{
    static constexpr std::array<std::string_view, faultKindCount> ids{
        "off-map",        "illegal-move",    "wrong-g",
        "unknown-parent", "parent-cycle",    "inadmissible-h",
        "inconsistent-h", "out-of-order",    "repeated-expansion",
        "not-a-number",   "broken-path",     "suboptimal-path",
        "false-no-path",  "cheap-shortcut",  "broken-bound",
        "cheaper-path",   "circling",        "wrong-start",
        "swap-conflict",  "vertex-conflict", "wrong-goal"};
    return ids.at(std::size_t(kind));
}

} // namespace pathscope
