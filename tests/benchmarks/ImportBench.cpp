// Whole commands that open a file, and then one ten times its size.
#include "benchmarks/Harness.h"
#include "io/Saving.h"
#include "support/Properties.h"

#include <QImage>

namespace pathscope::testing {

namespace {

/// Writes an input with this many cells a side, and gives the arguments that open it.
using Input = std::function<QStringList(int side)>;

QStringList saved(const Problem& problem, const QString& name)
{
    must(saveData({problem}, scratch(name).toStdString()));
    return {scratch(name)};
}

QStringList heights(int side)
{
    must(formatWithId("heights").save({generated("terrain", side)}, scratch("in.tif").toStdString(),
                                      {}));
    return {scratch("in.tif")};
}

QStringList printedMaze(int side)
{
    const Map map = generated("wilson", side / 8 | 1).map;
    QImage picture(map.width() + 2, map.height() + 2, QImage::Format_RGB32);
    picture.fill(Qt::black);
    map.area().forEach([&](Point cell) {
        if (!isWall(map.tiles.at(cell)))
            picture.setPixelColor(cell.x + 1, cell.y + 1, Qt::white);
    });
    picture.scaled(picture.size() * 8).save(scratch("in.png"));
    return {scratch("in.png"), "--pixels-per-cell=auto"};
}

/// Short roads, streams and woods, one for each hundred cells, on the same small terrain.
QStringList ways(int side)
{
    const std::array tags{R"(k="highway" v="residential")", R"(k="waterway" v="river")",
                          R"(k="landuse" v="forest")"};
    Random random(1);
    std::string nodes;
    std::string lines;
    for (int way = 0; way < side * side / 100; ++way) {
        const double lon = 1 + random.below(10000) / 1e5;
        const double lat = 42 + random.below(10000) / 1e5;
        lines += fmt::format(R"(<way id="{}">)", way + 1);
        for (int corner = 0; corner < 4; ++corner) {
            nodes +=
                fmt::format(R"(<node id="{}" lon="{}" lat="{}"/>)"
                            "\n",
                            4 * way + corner + 1, lon + (corner == 1 || corner == 2 ? 0.001 : 0),
                            lat + (corner < 2 ? 0 : 0.001));
            lines += fmt::format(R"(<nd ref="{}"/>)", 4 * way + corner + 1);
        }
        lines += fmt::format(R"(<nd ref="{}"/><tag {}/></way>)"
                             "\n",
                             4 * way + 1, tags[way % 3]);
    }
    const QByteArray grid = "ncols 500\nnrows 500\nxllcorner 1\nyllcorner 42\ncellsize 0.0002\n"
                            + (QByteArray("0 ").repeated(500) + '\n').repeated(500);
    return {writeScratch("in.asc", grid), "--features",
            writeScratch("in.osm", QByteArray::fromStdString("<osm version=\"0.6\">\n" + nodes
                                                             + lines + "</osm>\n"))};
}

} // namespace

void benchImports()
{
    const std::pair<std::string, Input> inputs[] = {
        {"a text maze", [](int side) { return saved(generated("random", side), "in.maze"); }},
        {"a picture, with its lattice", printedMaze},
        {"a ROS map, with a radius",
         [](int side) {
             return saved(generated("random", side), "in.yaml") << "--robot-radius=5";
         }},
        {"a GeoTIFF", heights},
        {"OpenStreetMap ways", ways}};
    for (const auto& [name, write] : inputs) {
        const Usage small = usageOf(QStringList{programPath(), "info"} + write(1500));
        const Usage large = usageOf(QStringList{programPath(), "info"} + write(4743));
        atMost("Opening ten times " + name, large.seconds / small.seconds, 12,
               versus(large.seconds, small.seconds));
        atMost("Memory for that", large.megabytes / small.megabytes, 10,
               fmt::format("{:.0f} MB against {:.0f} MB", large.megabytes, small.megabytes));
    }
}

} // namespace pathscope::testing
