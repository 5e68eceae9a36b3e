#include "benchmarks/Harness.h"
#include "exporter/FrameMaker.h"
#include "exporter/Pacing.h"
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
void compareEncoding(const std::string& name, const QString& file, const ExportSettings& settings)
{
    const Usage own = exportVideo(file, settings);
    FrameMaker maker(must(Composition::make(
        {must(openWholeFile(file.toStdString())).runs.front().run}, settings, {})));
    const Pacing pacing(settings, maker.composition().lastIteration());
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
    atMost("MP4 of " + name + ", CPU time against ffmpeg", own.cpuSeconds / peer.cpuSeconds, 0.2,
           versus(own.cpuSeconds, peer.cpuSeconds));
    atMost("MP4 of " + name + ", PSNR lost", peerQuality - ownQuality, 0,
           fmt::format("{:.1f} dB against {:.1f} dB", ownQuality, peerQuality), " dB");
    atMost(
        "MP4 of " + name + ", size", kilobytes("ours.mp4") / kilobytes("peer.mp4"), 1.6,
        fmt::format("{:.0f} kB against {:.0f} kB", kilobytes("ours.mp4"), kilobytes("peer.mp4")));
}

} // namespace

void benchVideo()
{
    const ExportSettings tenSeconds{.duration = 10, .holdSeconds = 0};
    if (dataPath().isEmpty()) {
        absent("MP4 against ffmpeg", "PATHSCOPE_DATA is not set");
    } else {
        compareEncoding("a maze", dataPath("fornax/DFS-60.fornax"),
                        {.framesPerSecond = 30, .holdSeconds = 0});
        Problem rooms = openProblem(dataPath("movingai/16room_000.map"));
        rooms.suggestEnds();
        compareEncoding("a 512x512 search", saved(recordRun("astar", rooms), "rooms.pathscope"),
                        tenSeconds);
        Problem terrain = openProblem(dataPath("terrain/andorra_srtm3_crop.tif"));
        terrain.suggestEnds();
        compareEncoding("terrain", saved(recordRun("astar", terrain), "terrain.pathscope"),
                        tenSeconds);
    }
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
