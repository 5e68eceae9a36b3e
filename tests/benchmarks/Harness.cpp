#include "benchmarks/Harness.h"

#include "base/Parallel.h"
#include "grid/generators/Generators.h"
#include "platform/System.h"
#include "solvers/RunnerProcess.h"

#include <QApplication>
#include <QProcess>

#include <linux/kcmp.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace pathscope::testing {

namespace {

int misses = 0;

void printRow(const std::string& work, const std::string& figure, const std::string& target,
              const std::string& detail)
{
    fmt::print("| {:<58} | {:>9} | {:<16} | {} |\n", work, figure, target, detail);
    std::fflush(stdout);
}

void printJudged(const std::string& work, double ratio, bool isMet, const std::string& target,
                 const std::string& detail, const char* unit)
{
    misses += int(!isMet);
    printRow(work, fmt::format("{:.3g}{}", ratio, unit), target + unit + (isMet ? "" : ", MISSED"),
             detail);
}

double childCpuSeconds()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double peakMegabytes(const QByteArray& id)
{
    double sum = megabytesOf(id, "VmHWM:");
    for (const QByteArray& child :
         contentsOf("/proc/" + id + "/task/" + id + "/children").split(' ')) {
        // Until it has started its program, a spawned child reports its parent's memory.
        if (!child.isEmpty() && syscall(SYS_kcmp, id.toInt(), child.toInt(), KCMP_VM, 0, 0) != 0)
            sum += peakMegabytes(child);
    }
    return sum;
}

} // namespace

void atLeast(const std::string& work, double ratio, double target, const std::string& detail)
{
    printJudged(work, ratio, ratio >= target, fmt::format("≥ {:.3g}", target), detail, "x");
}

void atMost(const std::string& work, double ratio, double target, const std::string& detail,
            const char* unit)
{
    printJudged(work, ratio, ratio <= target, fmt::format("≤ {:.4g}", target), detail, unit);
}

void observed(const std::string& work, const std::string& figure, const std::string& detail)
{
    printRow(work, figure, "", detail);
}

void absent(const std::string& work, const std::string& why)
{
    printRow(work, "not run", "", why);
}

std::string versus(double ourSeconds, double theirSeconds)
{
    const auto text = [](double seconds) {
        return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1000)
                           : fmt::format("{:.3g} s", seconds);
    };
    return text(ourSeconds) + " against " + text(theirSeconds);
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double megabytesOf(const QByteArray& process, const QByteArray& field)
{
    const QByteArray status = contentsOf("/proc/" + process + "/status");
    const qsizetype at = status.indexOf(field);
    return at < 0 ? 0
                  : status.mid(at + field.size()).simplified().split(' ').first().toDouble() / 1024;
}

Usage usageOf(const QStringList& command, const std::function<void(QIODevice&)>& feed)
{
    const double cpuBefore = childCpuSeconds();
    const Stopwatch stopwatch;
    QProcess process;
    process.start(command.first(), command.mid(1));
    if (feed)
        feed(process);
    process.closeWriteChannel();
    double megabytes = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(5))
        megabytes = std::max(megabytes, peakMegabytes(QByteArray::number(process.processId())));
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.join(' ')),
               process.readAllStandardError().constData());
    return {stopwatch.seconds(), childCpuSeconds() - cpuBefore, megabytes,
            process.readAllStandardOutput()};
}

Problem generated(const char* kind, int side)
{
    return must(generate(kind, {.width = side, .height = side, .seed = 11, .density = 0.1}));
}

Problem floodProblem(int side)
{
    Problem problem{generated("random", side).map, {.diagonals = true}, Point{side / 2, side / 2}};
    problem.map.tiles.set(*problem.start, Tile::Floor);
    return problem;
}

RunPointer longRun(int side, double events)
{
    return recordRun(testPlugin("long-run") + QString(":events=%1").arg(events),
                     floodProblem(side));
}

} // namespace pathscope::testing

int main(int argc, char** argv)
{
    using namespace pathscope;
    using namespace pathscope::testing;
    isolateFromUser();
    const QApplication application(argc, argv);
    const std::pair<const char*, void (*)()> groups[] = {
        {"search", benchSearch},    {"python", benchPython},   {"batch", benchBatch},
        {"results", benchResults},  {"terrain", benchTerrain}, {"video", benchVideo},
        {"runs", benchRuns},        {"files", benchFiles},     {"tree", benchTree},
        {"window", benchWindow},    {"scaling", benchScaling}, {"imports", benchImports},
        {"nodes", benchNodes},      {"checks", benchChecks},   {"drawing", benchDrawing},
        {"stress", benchStress},    {"walks", benchWalks},     {"plans", benchPlans},
        {"agents", benchAgents},    {"subgoal", benchSubgoal}, {"panels", benchPanels},
        {"recovery", benchRecovery}};
    fmt::print("{}, {} cores\n\n", processorName(), coreCount());
    printRow("Work", "Measured", "Target", "Ours against theirs");
    printRow("---", "---:", "---", "---");
    for (const auto& [name, run] : groups) {
        if (argc == 1 || QApplication::arguments().contains(name))
            run();
    }
    fmt::print("\nTargets missed: {}\n", misses);
    return misses == 0 ? 0 : 1;
}
