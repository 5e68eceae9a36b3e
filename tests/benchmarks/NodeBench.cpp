#include "benchmarks/Harness.h"

namespace pathscope::testing {

void benchNodes()
{
    const Problem open{Map(3163, 3163), {}, Point{1581, 1581}};
    const auto secondsToRecord = [&](const char* parameters) {
        const Algorithm algorithm = algorithmOf(testPlugin("many-nodes") + parameters);
        return secondsOf([&] { recordOnce(algorithm, open); }, 5);
    };
    const double cells = secondsToRecord(":own=off");
    const double nodes = secondsToRecord(":own=on");
    atMost("Recording 10M nodes of a plugin's own against 10M cells", nodes / cells, 3,
           versus(nodes, cells));
    const double byCell = secondsToRecord(":own=off,search=on");
    const double byState = secondsToRecord(":own=on,search=on");
    observed("The same in a flood, with StateTable against NodeTable",
             fmt::format("{:.2g}x", byState / byCell), versus(byState, byCell));
}

} // namespace pathscope::testing
