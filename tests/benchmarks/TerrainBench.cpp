#include "benchmarks/Harness.h"
#include "grid/generators/Random.h"
#include "io/Registry.h"

#include <QJsonDocument>

namespace pathscope::testing {

namespace {

/// Broad hills of cost with noise on top, from about 1 to 12.
Problem costRaster(int side)
{
    Problem problem{Map(side, side)};
    Terrain& terrain =
        problem.map.terrain.emplace(side, side, TerrainSettings{.hasCostRaster = true});
    Random random(3);
    problem.map.area().forEach([&](Point point) {
        terrain.costs.set(point,
                          float(5.5 + 4.5 * std::sin(point.x / 173.0) * std::cos(point.y / 131.0)
                                + random.below(2000) / 1000.0));
    });
    return problem;
}

void benchRaster(int side, double target, double memoryTarget)
{
    const Problem problem = costRaster(side);
    must(formatWithId("ground-cost").save({problem}, scratch("costs.tif").toStdString(), {}));
    QByteArray raw;
    for (int y = 0; y < side; ++y)
        raw += QByteArrayView(bytesOf(problem.map.terrain.value().costs.row(y).data(), side));

    const Usage peer = usageOf({"/usr/bin/python3", sourcePath("tests/benchmarks/mcp_peer.py"),
                                writeScratch("costs.raw", raw), QString::number(side)});
    const Usage own = usageOf({programPath(), "solve", scratch("costs.tif"), "--raster", "cost",
                               "--from", "0,0", "--to", QString("%1,%1").arg(side - 1), "--json"});
    const QJsonObject json = QJsonDocument::fromJson(own.output).object();
    const QList<QByteArray> answer = peer.output.trimmed().split(' ');
    if (std::abs(json["cost"].toDouble() / answer[0].toDouble() - 1) > 1e-6)
        qFatal("the costs differ: %f and %s", json["cost"].toDouble(), answer[0].constData());

    const double seconds = json["search_seconds"].toDouble();
    const std::string work = fmt::format("{0}x{0} cost raster against scikit-image", side);
    atLeast(work, answer[1].toDouble() / seconds, target,
            versus(seconds, answer[1].toDouble()) + "; whole commands "
                + versus(own.seconds, peer.seconds));
    atMost(work + ", memory", own.megabytes / peer.megabytes, memoryTarget,
           fmt::format("{:.0f} MB against {:.0f} MB", own.megabytes, peer.megabytes));
}

void benchProgressive()
{
    Problem problem = openProblem(dataPath("terrain/N42E001.hgt.zip"));
    problem.start = Point{0, 0};
    problem.goal = Point{problem.map.width() - 1, problem.map.height() - 1};
    std::string printed;
    const Outcome exact = solve(algorithmOf("astar"), problem, {}, {}, printed);
    const Outcome quick = solve(algorithmOf("progressive"), problem, {}, {}, printed);
    const auto total = [](const Outcome& outcome) {
        return outcome.searchSeconds.value() + outcome.prepareSeconds.value();
    };
    atLeast("progressive against astar on N42E001",
            exact.searchSeconds.value() / quick.searchSeconds.value(), 5,
            versus(quick.searchSeconds.value(), exact.searchSeconds.value()) + "; with prepare "
                + versus(total(quick), total(exact)));
    atMost("progressive's extra cost there",
           (quick.route.value().cost / exact.route.value().cost - 1) * 100, 3, "", " %");
}

} // namespace

void benchTerrain()
{
    if (runProgram("/usr/bin/python3", {"-c", "import skimage"}).status == 0) {
        benchRaster(2048, 4, 0.5);
        benchRaster(4096, 5, 1.0 / 3);
    } else {
        absent("Cost rasters against scikit-image", "python3-skimage is not installed");
    }
    dataPath().isEmpty() ? absent("progressive", "PATHSCOPE_DATA is not set") : benchProgressive();
}

} // namespace pathscope::testing
