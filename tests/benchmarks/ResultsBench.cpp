#include "bench/BenchFiles.h"
#include "benchmarks/Harness.h"
#include "grid/generators/Random.h"

namespace pathscope::testing {

/// Ten algorithms on a hundred maps, through the real commands.
void benchResults()
{
    BenchResults results;
    Random random(1);
    for (int index = 0; index < 1'000'000; ++index) {
        const int query = index / 10;
        const int map = query / 1000;
        results.rows.add({.scenario = fmt::format("map{}.scen", map),
                          .row = query % 1000,
                          .bucket = query % 1000 / 10,
                          .algorithm = fmt::format("mine:depth={}", index % 10),
                          .status = Status::Solved,
                          .cost = 100,
                          .expectedCost = 100,
                          .verdict = Verdict::Optimal,
                          .expanded = std::uint64_t(random.below(100'000)),
                          .searchSeconds = (1 + random.below(1'000'000)) * 1e-8,
                          .mapHash = fmt::format("h{:016x}", map),
                          .queryHash = fmt::format("h{:016x}", query),
                          .folder = fmt::format("family{}", map % 4)});
    }
    const QString rows = scratch("million.csv");
    must(saveBenchResults(std::exchange(results, {}), rows.toStdString()));
    const double reading =
        secondsOf([&] { results = must(openBenchResults({rows.toStdString()})); });
    const double both =
        usageOf({programPath(), "bench", rows, "--group-by", "folder", "--table",
                 scratch("million.tex"), "--plot", "cactus=" + scratch("million.pdf")})
            .seconds;
    atMost("A table and a plot of a million rows against reading them", both / reading, 5,
           versus(both, reading));
}

} // namespace pathscope::testing
