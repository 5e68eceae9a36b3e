#pragma once

#include "base/Stopwatch.h"
#include "bench/BenchPlan.h"
#include "support/Searches.h"
#include "support/Videos.h"

namespace pathscope::testing {

/// Prints a row of the table. A ratio is a miss if it is on the wrong side of its target.
void atLeast(const std::string& work, double ratio, double target, const std::string& detail);
void atMost(const std::string& work, double ratio, double target, const std::string& detail,
            const char* unit = "x");
/// A row with no target.
void observed(const std::string& work, const std::string& figure, const std::string& detail);
void absent(const std::string& work, const std::string& why);

std::string versus(double ourSeconds, double theirSeconds);
double median(std::vector<double> values);

template <typename Work>
double secondsOf(Work work, int repeats = 1)
{
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const Stopwatch stopwatch;
        work();
        times.push_back(stopwatch.seconds());
    }
    return median(times);
}

/// A field of a process's status in /proc, or 0 if the process has ended.
double megabytesOf(const QByteArray& process, const QByteArray& field);

struct Usage
{
    double seconds;
    double cpuSeconds;
    double megabytes; ///< the peaks of the process and of its children, added up
    QByteArray output;
};

Usage usageOf(const QStringList& command, const std::function<void(QIODevice&)>& feed = {});

Problem generated(const char* kind, int side);
/// An open map with a tenth of walls and 8 moves, flooded from its middle.
Problem floodProblem(int side);
RunPointer longRun(int side, double events);

/// Evenly spaced rows of a Moving AI scenario.
BenchPlan planOf(const QString& map, int rows);
/// Random queries, with their costs.
BenchPlan planOf(const Problem& problem, const BenchSetup& setup);
/// Recorded searches are timed in the studio, from asking until the last event is in the log.
double pluginSeconds(const BenchPlan& plan, const QString& specification, bool records = false);

void benchSearch();
void benchSubgoal();
void benchPython();
void benchChecks();
void benchStress();
void benchWalks();
void benchAgents();
void benchBatch();
void benchResults();
void benchTerrain();
void benchVideo();
void benchRuns();
void benchNodes();
void benchFiles();
void benchPlans();
void benchWindow();
void benchPanels();
void benchRecovery();
void benchTree();
void benchDrawing();
void benchScaling();
void benchImports();

} // namespace pathscope::testing
