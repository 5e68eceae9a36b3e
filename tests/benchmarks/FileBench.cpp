#include "benchmarks/Harness.h"
#include "formats/Fornax.h"
#include "io/Saving.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace pathscope::testing {

namespace {

/// A real backtracking walk on 12 x 12 cells, cut off at five million lines.
QString writeLongSolution()
{
    Problem problem{Map(12, 12), {}, Point{0, 0}, Point{11, 11}};
    for (const Point wall : {Point{3, 3}, {4, 7}, {8, 2}, {9, 9}, {6, 5}})
        problem.map.tiles.set(wall, Tile::Wall);
    const RunPointer endless = recordRun("backtracking:all=on", problem, {.seconds = 0.4});
    Run run(problem, {});
    for (const Position end = endless->log().endOf(5'000'000); run.log().size() < end;)
        must(run.log().append(endless->log().slice(run.log().size(), end)));
    must(writeFile(scratch("long.fornax").toStdString(),
                   [&](const ByteSink& sink) { return writeFornax(run, sink, {}); }));
    return scratch("long.fornax");
}

void benchFornax()
{
    const QString path = writeLongSolution();
    const Usage peer = usageOf({"md5sum", path});
    const Usage own = usageOf({programPath(), "info", path, "--json"});
    const std::string work =
        fmt::format("Opening {:.1f}M lines, {} MB, of Fornax",
                    QJsonDocument::fromJson(own.output)["iterations"].toDouble() / 1e6,
                    QFileInfo(path).size() / 1'000'000);
    atMost(work + " against md5sum", own.seconds / peer.seconds, 3,
           versus(own.seconds, peer.seconds));
    atMost("Memory for that", own.megabytes, 300, "", " MB");
    QFile::remove(path);
}

void benchPosthoc()
{
    const QStringList node{"env", "NODE_PATH=/usr/share/nodejs", "node", "-e"};
    if (runProgram(node.first(), node.mid(1) + QStringList{"require('js-yaml')"}).status != 0) {
        absent("A Posthoc trace against js-yaml", "node-js-yaml is not installed");
        return;
    }
    const RunPointer run = longRun(1024, 1e6);
    const QString path = scratch("long.trace.yaml");
    must(saveData({run->problem(), {{run}}}, path.toStdString()));
    const Usage peer = usageOf(
        node
        + QStringList{
            "require('js-yaml').load(require('fs').readFileSync(process.argv[1], 'utf8'))", path});
    const Usage own = usageOf({programPath(), "info", path});
    atLeast("Importing 1M events of YAML against js-yaml", peer.seconds / own.seconds, 2,
            versus(own.seconds, peer.seconds));
    atMost("Memory for that against js-yaml's", own.megabytes / peer.megabytes, 0.25,
           fmt::format("{:.0f} MB against {:.0f} MB", own.megabytes, peer.megabytes));
}

} // namespace

void benchFiles()
{
    benchFornax();
    benchPosthoc();
}

} // namespace pathscope::testing
