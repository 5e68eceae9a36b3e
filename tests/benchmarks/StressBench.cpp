#include "base/Allowance.h"
#include "benchmarks/Harness.h"
#include "stress/Stress.h"

namespace pathscope::testing {

/// Each case needs a process, so starting one is the floor.
void benchStress()
{
    constexpr int cases = 1000;
    const Algorithm algorithm = algorithmOf("astar");
    const Problem least = mazeOf("^$");
    std::string printed;
    const double starting = secondsOf([&] { solve(algorithm, least, {}, {}, printed); }, 101);
    const double seconds = must(findFailingCase(algorithm, {.cases = cases}, {})).seconds;
    atMost("A core's time for a case of stress against starting a search",
           seconds * coreCount() / cases / starting, 3,
           fmt::format("{:.0f} cases a second", cases / seconds));
}

} // namespace pathscope::testing
