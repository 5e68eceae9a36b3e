#include "benchmarks/Harness.h"
#include "exporter/FrameMaker.h"
#include "exporter/Pacing.h"
#include "grid/Agents.h"
#include "io/Saving.h"

#include <QFileInfo>

namespace pathscope::testing {

namespace {

QString saved(const RunPointer& run, const QString& name)
{
    must(saveData({run->problem(), {{run}}}, scratch(name).toStdString()));
    return scratch(name);
}

Usage exportVideo(const QString& file, const ExportSettings& settings)
{
    QStringList command{programPath(), "export", file, "-o", scratch("ours.mp4")};
    std::ranges::transform(settings.arguments(), std::back_inserter(command),
                           &QString::fromStdString);
    return usageOf(command);
}

/// Ours is the whole command, drawing included. The peer is only given the finished frames.
void compareEncoding(const std::string& name, const QString& file, const ExportSettings& settings,
                     double mostTime)
{
    std::vector<double> times(5);
    std::ranges::generate(times, [&] { return exportVideo(file, settings).cpuSeconds; });
    const double own = median(times);
    FrameMaker maker(must(Composition::make(
        {must(openWholeFile(file.toStdString())).runs.front().run}, settings, {})));
    const Pacing pacing = maker.composition().pacing();
    QFile raw(scratch("frames.raw"));
    raw.open(QIODevice::WriteOnly);
    for (std::int64_t frame = 0; frame < pacing.frameCount(); ++frame) {
        maker.draw(pacing.iterationAt(frame));
        raw.write(reinterpret_cast<const char*>(maker.image().constBits()),
                  maker.image().sizeInBytes());
    }
    raw.close();

    const QStringList frames{"-f",        "rawvideo", "-pix_fmt", "bgra", "-s",
                             "1920x1080", "-r",       "30",       "-i"};
    const QStringList peerCommand = QStringList{"ffmpeg", "-y", "-v", "error"} + frames
                                    + QStringList{"-",
                                                  "-vf",
                                                  "scale=out_color_matrix=bt709",
                                                  "-pix_fmt",
                                                  "yuv420p",
                                                  "-c:v",
                                                  "libx264",
                                                  "-crf",
                                                  "24",
                                                  scratch("peer.mp4")};
    const Usage peer = usageOf(peerCommand, [&](QIODevice& pipe) {
        for (raw.open(QIODevice::ReadOnly); !raw.atEnd();) {
            pipe.write(raw.read(1 << 20));
            while (pipe.bytesToWrite() > 0 && pipe.waitForBytesWritten(-1)) {
            }
        }
    });
    const double ownQuality = psnrOf(scratch("ours.mp4"), frames + QStringList{raw.fileName()});
    const double peerQuality = psnrOf(scratch("peer.mp4"), frames + QStringList{raw.fileName()});
    raw.remove();

    const auto kilobytes = [](const char* video) {
        return double(QFileInfo(scratch(video)).size()) / 1000;
    };
    atMost("MP4 of " + name + ", CPU time against ffmpeg", own / peer.cpuSeconds, mostTime,
           versus(own, peer.cpuSeconds));
    atMost("MP4 of " + name + ", PSNR lost", peerQuality - ownQuality, 0,
           fmt::format("{:.1f} dB against {:.1f} dB", ownQuality, peerQuality), " dB");
    atMost(
        "MP4 of " + name + ", size", kilobytes("ours.mp4") / kilobytes("peer.mp4"), 1.6,
        fmt::format("{:.0f} kB against {:.0f} kB", kilobytes("ours.mp4"), kilobytes("peer.mp4")));
}

/// The first five seconds of a plan on a map with 10% of walls.
void timePlan(int agents, int side)
{
    const Map map = generated("random", side).map;
    const QString file = saved(
        recordRun("lacam", withAgents(map, must(scatterAgents(map, agents, 1)))), "plan.pathscope");
    ExportSettings settings{.duration = 5, .holdSeconds = 0};
    settings.lastIteration = 20;
    const Usage usage = exportVideo(file, settings);
    observed(
        fmt::format("A 5 s MP4 of {} agents, CPU time", agents),
        fmt::format("{:.3g} s", usage.cpuSeconds),
        fmt::format("{} kB, on {}x{}", QFileInfo(scratch("ours.mp4")).size() / 1000, side, side));
}

} // namespace

void benchVideo()
{
    const ExportSettings tenSeconds{.duration = 10, .holdSeconds = 0};
    if (dataPath().isEmpty()) {
        absent("MP4 against ffmpeg", "PATHSCOPE_DATA is not set");
    } else {
        compareEncoding("a maze", dataPath("fornax/DFS-60.fornax"),
                        {.framesPerSecond = 30, .holdSeconds = 0}, 0.125);
        Problem rooms = openProblem(dataPath("movingai/16room_000.map"));
        rooms.suggestEnds();
        compareEncoding("a 512x512 search", saved(recordRun("astar", rooms), "rooms.pathscope"),
                        tenSeconds, 0.2);
        Problem terrain = openProblem(dataPath("terrain/andorra_srtm3_crop.tif"));
        terrain.suggestEnds();
        compareEncoding("terrain", saved(recordRun("astar", terrain), "terrain.pathscope"),
                        tenSeconds, 0.2);
    }
    timePlan(100, 64);
    timePlan(10'000, 256);
    const double small =
        exportVideo(saved(recordRun("dijkstra", floodProblem(334)), "small.pathscope"), tenSeconds)
            .seconds;
    const double large =
        exportVideo(saved(recordRun("dijkstra", floodProblem(3340)), "large.pathscope"), tenSeconds)
            .seconds;
    atMost("A 10 s video of 10M iterations against one of 100,000", large / small, 3,
           versus(large, small));
}

} // namespace pathscope::testing
