#include "benchmarks/Harness.h"
#include "benchmarks/StallMeter.h"
#include "grid/generators/Random.h"
#include "io/Plans.h"
#include "io/Saving.h"
#include "support/WindowDriver.h"

#include <QFileInfo>

#include <fmt/ranges.h>

namespace pathscope::testing {

namespace {

/// A file of the League of Robot Runners, whose agents roam and never collide.
std::string roamingPlan(Map map, int agents, int steps)
{
    Random random(5);
    std::vector<Point> cells;
    map.area().forEach([&](Point cell) {
        if (!isWall(map.tiles.at(cell)))
            cells.push_back(cell);
    });
    random.shuffle(cells);
    std::string starts;
    for (const Point cell : std::span(cells).first(agents)) {
        map.tiles.set(cell, Tile::Wall);
        starts += fmt::format("{}[{},{},\"N\"]", starts.empty() ? "" : ",", cell.y, cell.x);
    }
    std::vector<int> directions(agents, PATHSCOPE_NORTH);
    std::vector<std::string> paths(agents);
    for (int move = 0; move < agents * steps; ++move) {
        const int agent = move % agents;
        const Point ahead = cells[agent] + sdk::offsetOf(directions[agent]);
        const bool isFree = map.contains(ahead) && !isWall(map.tiles.at(ahead));
        const char action = isFree && random.chance(0.9) ? 'F' : "RCW"[random.below(3)];
        if (action == 'F') {
            map.tiles.set(std::exchange(cells[agent], ahead), Tile::Floor);
            map.tiles.set(ahead, Tile::Wall);
        }
        directions[agent] = (directions[agent] + int(action == 'R') + 3 * int(action == 'C')) % 4;
        paths[agent] += move < agents ? std::string{action} : std::string{',', action};
    }
    return fmt::format(R"({{"actionModel":"MAPF_T","start":[{}],"actualPaths":["{}"]}})", starts,
                       fmt::join(paths, "\",\""));
}

/// Agents that stand in rows, and are each given a task in their own cell at every step.
std::string busyPlan(int agents, int steps)
{
    std::vector<std::string> starts;
    std::vector<std::string> tasks;
    std::vector<std::string> events;
    for (int agent = 0; agent < agents; ++agent) {
        starts.push_back(fmt::format("[{},{},\"N\"]", agent / 100, agent % 100));
        for (int time = 1; time <= steps; ++time) {
            events.push_back(fmt::format("[{},{},{},1]", time, agent, tasks.size()));
            tasks.push_back(fmt::format("[{},0,[{},{}]]", tasks.size(), agent / 100, agent % 100));
        }
    }
    const std::vector paths(agents, '"' + QByteArray("W,").repeated(steps).toStdString() + '"');
    return fmt::format(
        R"({{"actionModel":"MAPF_T","start":[{}],"actualPaths":[{}],"events":[{}],"tasks":[{}]}})",
        fmt::join(starts, ","), fmt::join(paths, ","), fmt::join(events, ","),
        fmt::join(tasks, ","));
}

void benchErrands()
{
    const auto usageWith = [](int agents) {
        must(writeFile(scratch("busy.json").toStdString(), busyPlan(agents, 100)));
        const Usage usage = usageOf({programPath(), "info", scratch("busy.json"), "--json"});
        if (!usage.output.contains("\"done\":" + QByteArray::number(agents * 100)))
            qFatal("the errands were not read");
        return usage;
    };
    const Usage small = usageWith(1000);
    const Usage large = usageWith(10'000);
    atMost("Opening a League plan of a million tasks against 100,000",
           large.cpuSeconds / small.cpuSeconds, 12, versus(large.cpuSeconds, small.cpuSeconds));
    atMost("Memory for that", large.megabytes, 200, "", " MB");
}

void benchCheckOfPlan(const char* layout, int steps, const QString& path, const QString& map)
{
    const Usage peer = usageOf({"md5sum", path});
    const Usage own = usageOf({programPath(), "check", path, "--map", map});
    atMost(fmt::format("Checking 10,000 agents by {} steps {}, {} MB, against md5sum", steps,
                       layout, QFileInfo(path).size() / 1'000'000),
           own.cpuSeconds / peer.cpuSeconds, 12, versus(own.cpuSeconds, peer.cpuSeconds));
    atMost("Memory for that", own.megabytes, 500, "", " MB");
    QFile::remove(path);
}

void benchStallsOfPlan(const QString& path, const QString& map)
{
    WindowDriver driver;
    StallMeter meter;
    meter.begin("open");
    const double opening = secondsOf([&] { driver.open({path, map}); });
    if (!driver.track().report() || !driver.track().planStudy())
        qFatal("the plan is not on show");
    const auto play = [&] {
        driver.action("play.play").trigger();
        QTest::qWait(1500);
        driver.action("play.play").trigger();
    };
    meter.begin("play");
    play();
    meter.begin("scrub");
    scrub(driver);
    meter.begin("heat");
    driver.trigger("heat.traffic");
    driver.trigger("heat.none");
    meter.begin("follow");
    driver.press(Qt::Key_Home);
    driver.studio().view.revealAgent(77);
    driver.trigger("agents.follow");
    play();
    meter.begin("discard");
    driver.show(floodProblem(16));
    meter.report("The window's longest stall with 10,000 agents by 5,000 steps");
    observed("Opening that plan in the window, until it is checked and studied",
             fmt::format("{:.2g} s", opening), "");
}

} // namespace

void benchPlans()
{
    const Problem problem = generated("random", 256);
    const QString map = scratch("roamed.map");
    must(saveData({problem}, map.toStdString()));
    const auto leagueFile = [&](int steps) {
        const QString path = scratch("roaming.json");
        must(writeFile(path.toStdString(), roamingPlan(problem.map, 10'000, steps)));
        return path;
    };
    const QString longest = leagueFile(5000);
    benchStallsOfPlan(longest, map);
    benchCheckOfPlan("of the League", 5000, longest, map);

    benchErrands();

    // These layouts take five times the room.
    OpenedPlan shorter = must(openPlan(leagueFile(1000).toStdString(), {}));
    shorter.plan.hasHeadings = false;
    for (const auto& [layout, name] :
         {std::pair{"by agent", "roaming.paths"}, {"by time", "roaming.plan"}}) {
        must(savePlan(shorter, scratch(name).toStdString()));
        benchCheckOfPlan(layout, 1000, scratch(name), map);
    }
}

} // namespace pathscope::testing
