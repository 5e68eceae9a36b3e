#include "benchmarks/Harness.h"
#include "grid/Edits.h"
#include "grid/generators/Generators.h"

namespace pathscope::testing {

namespace {

/// One maze on an open map of any size, so far from the edges that no search reaches them.
Problem walkOnMapOf(int side)
{
    const Problem maze = must(generate("backtracker", {.width = 101, .height = 101, .seed = 11}));
    const Point corner{77, 77};
    Problem problem{Map(side, side), {.diagonals = true}};
    stamp(problem, maze.map, corner);
    problem.start = maze.start.value() + corner;
    problem.goal = maze.goal.value() + corner;
    problem.sensor = 1;
    return problem;
}

struct ReplanCost
{
    double seconds = 0;
    Outcome outcome;
};

/// Starting and preparing are what a walk takes that ends where it begins.
ReplanCost costOfAReplan(const Algorithm& algorithm, const Problem& problem, bool records)
{
    Outcome outcome;
    const auto secondsOfWalk = [&](const Problem& walked) {
        // The least, since the system's time for fresh pages varies by more than all the replans
        // take.
        double least = infiniteCost;
        for (int repeat = 0; repeat < 15; ++repeat) {
            std::string printed;
            const Stopwatch stopwatch;
            outcome = records ? *recordOnce(algorithm, walked)->outcome()
                              : solve(algorithm, walked, {}, {}, printed);
            least = std::min(least, stopwatch.seconds());
        }
        return least;
    };
    Problem still = problem;
    still.goal = still.start;
    const double preparing = secondsOfWalk(still);
    const double whole = secondsOfWalk(problem);
    return {(whole - preparing) / outcome.measure(walking::replans).value(), outcome};
}

} // namespace

void benchWalks()
{
    for (const char* id : {"astar", "dstar-lite"}) {
        for (const bool records : {false, true}) {
            const ReplanCost small = costOfAReplan(algorithmOf(id), walkOnMapOf(256), records);
            const ReplanCost large = costOfAReplan(algorithmOf(id), walkOnMapOf(2048), records);
            if (!small.outcome.route || small.outcome.cost() != large.outcome.cost())
                qFatal("%s does not make the same walk on both maps", id);
            atMost(fmt::format("A {} replan of `{}` on 2048x2048 against 256x256",
                               records ? "recorded" : "timed", id),
                   large.seconds / small.seconds, 2,
                   fmt::format("{:.0f} µs against {:.0f} µs, over {} replans", large.seconds * 1e6,
                               small.seconds * 1e6,
                               large.outcome.measure(walking::replans).value()));
        }
    }
}

} // namespace pathscope::testing
