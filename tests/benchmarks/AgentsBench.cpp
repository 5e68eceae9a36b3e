#include "benchmarks/Harness.h"

#include <QRegularExpression>

namespace pathscope::testing {

/// The times are the solvers' own, with their distance tables. The peer's command would add a slow
/// check of its plan.
void benchAgents()
{
    const QString peer = qEnvironmentVariable("PATHSCOPE_LACAM");
    if (peer.isEmpty() || dataPath().isEmpty()) {
        absent("lacam against lacam0",
               "it needs PATHSCOPE_DATA, and PATHSCOPE_LACAM to name its program");
        return;
    }
    const QString map = dataPath("mapf/den520d.map");
    const QString scenario = dataPath("mapf/den520d-random-1.scen");
    const QString result = scratch("lacam0.txt");
    const auto theirFigure = [&](const QString& key) {
        return QRegularExpression("\n" + key + "=(\\d+)")
            .match(contentsOf(result))
            .captured(1)
            .toDouble();
    };
    const QStringList command{programPath(), "solve", scenario, "--agents", "1000"};
    const double ourMegabytes = usageOf(command).megabytes;
    double theirMegabytes = 0;
    std::vector<double> ourSeconds;
    std::vector<double> theirSeconds;
    double ourCosts = 0;
    double theirCosts = 0;
    for (const QString seed : {"1", "2", "3", "4", "5"}) {
        const QJsonObject ours =
            runCommand(command.mid(1) << "--json" << "--set" << "seed=" + seed).json();
        ourSeconds.push_back(ours["prepare_seconds"].toDouble()
                             + ours["search_seconds"].toDouble());
        ourCosts += ours["cost"].toDouble(infiniteCost);
        theirMegabytes = usageOf({"taskset", "-c", "0", peer, "-m", map, "-i", scenario, "-N",
                                  "1000", "-s", seed, "-t", "60", "--log_short", "-o", result})
                             .megabytes;
        theirSeconds.push_back(theirFigure("comp_time") / 1000);
        theirCosts += theirFigure("soc");
    }
    atLeast("lacam with 1,000 agents against lacam0", median(theirSeconds) / median(ourSeconds), 3,
            versus(median(ourSeconds), median(theirSeconds)));
    atMost("Its memory against lacam0's", ourMegabytes / theirMegabytes, 0.25,
           fmt::format("{:.0f} MB against {:.0f} MB", ourMegabytes, theirMegabytes));
    atMost("Its sum of costs against lacam0's", ourCosts / theirCosts, 1.05, "");
}

} // namespace pathscope::testing
