#include "analysis/Checks.h"
#include "benchmarks/Harness.h"

namespace pathscope::testing {

void benchChecks()
{
    Problem problem{generated("random", 512).map, {.diagonals = true}};
    problem.suggestEnds();
    for (const char* id : {"hpa", "heading-astar", "ara", "rrt-star:samples=20000"}) {
        RunPointer run;
        const double searching = secondsOf([&] { run = recordRun(id, problem); }, 3);
        const double checking = secondsOf([&] { must(checkRun(*run)); }, 3);
        atMost(fmt::format("Checking {} on 512 x 512 against running it", id), checking / searching,
               3, versus(checking, searching));
    }
}

} // namespace pathscope::testing
