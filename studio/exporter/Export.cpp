#include "exporter/Export.h"

#include "base/Parallel.h"
#include "exporter/FrameFolder.h"
#include "exporter/FrameMaker.h"
#include "exporter/VectorFigure.h"
#include "formats/Files.h"
#include "plot/PictureFiles.h"
#include "video/Video.h"

#include <QBuffer>

namespace pathscope {

namespace {

QImage figureImage(Composition composition, const Task& task)
{
    const double iteration = composition.figureIteration();
    const int dotsPerMetre = int(std::lround(composition.layout().size.width()
                                             / composition.settings().widthMillimetres * 1000));
    FrameMaker maker(std::move(composition));
    maker.draw(iteration, task);
    QImage image = maker.image();
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

Result<> writeFigure(Composition composition, QIODevice& output, const Task& task)
{
    if (composition.settings().format == MediaFormat::Png)
        return writePng(figureImage(std::move(composition), task), output).and_then([&] {
            return task.proceed();
        });
    composition.seekTo(composition.figureIteration(), task);
    return writeVectorFigure(composition, output).and_then([&] { return task.proceed(); });
}

Result<> writeVideo(FrameMaker& maker, const Pacing& pacing, std::int64_t first, std::int64_t count,
                    QIODevice& output, const Task& task)
{
    const Composition& composition = maker.composition();
    const ExportSettings& settings = composition.settings();
    const auto isDetailed = [](const Composition::Pane& pane) {
        return pane.scene.problem.map.terrain || pane.scene.crowd;
    };
    VideoSettings video{VideoSettings::Codec(settings.format),
                        composition.layout().size,
                        pacing.framesPerSecond(),
                        count,
                        settings.prefersSmall,
                        settings.followsSearch
                            || std::ranges::any_of(composition.panes(), isDetailed)};
    for (int sample = 0; sample <= 6 && settings.format == MediaFormat::Gif; ++sample) {
        maker.draw(pacing.iterationAt(pacing.playFrames() * sample / 6), task);
        video.paletteFrames.push_back(maker.image());
    }
    const auto encoder =
        Video::load().and_then([&](Video* module) { return module->open(video, output); });
    PATHSCOPE_TRY(encoder);
    for (std::int64_t frame = 0; frame < count; ++frame) {
        const QRegion changed = maker.draw(pacing.iterationAt(first + frame), task);
        PATHSCOPE_TRY(task.advance(double(frame), double(count)));
        PATHSCOPE_TRY((*encoder)->add(maker.image(), changed));
    }
    return (*encoder)->finish();
}

Result<std::int64_t> bytesWritten(const std::function<Result<>(QIODevice&)>& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    PATHSCOPE_TRY(write(buffer));
    return buffer.size();
}

Result<> writeComposition(Composition composition, const std::string& path, const Task& task)
{
    const ExportSettings settings = composition.settings();
    if (isFigure(settings.format))
        return writeSeekableFile(path, [&](QFileDevice& file) {
            return writeFigure(std::move(composition), file, task);
        });

    const Pacing pacing = composition.pacing();
    if (constexpr std::int64_t mostFrames = 10'000'000; pacing.frameCount() > mostFrames)
        return fail(
            Text::tr("that would be {0} frames, and the limit is {1}; choose a length or a step",
                     pacing.frameCount(), mostFrames));
    FrameMaker maker(std::move(composition));
    if (settings.format == MediaFormat::Frames) {
        const auto draw = [&](std::int64_t frame) {
            maker.draw(pacing.iterationAt(frame), task);
            return maker.image();
        };
        return writeFrameFolder(path, pacing.frameCount(),
                                settings.batch > 0 ? settings.batch : coreCount(), draw, task);
    }
    return writeSeekableFile(path, [&](QFileDevice& file) {
        return writeVideo(maker, pacing, 0, pacing.frameCount(), file, task);
    });
}

} // namespace

Result<std::vector<std::string>> exportMedia(const std::vector<RunPointer>& runs,
                                             const ExportSettings& settings,
                                             const std::string& path, const Task& task)
{
    auto composition = Composition::make(runs, settings, task);
    PATHSCOPE_TRY(composition);
    std::vector<std::string> omissions = composition->omissions();
    PATHSCOPE_TRY(writeComposition(std::move(*composition), path, task));
    return omissions;
}

Result<QImage> renderFigure(const std::vector<RunPointer>& runs, const ExportSettings& settings,
                            const Task& task)
{
    return Composition::make(runs, settings, task).map([&](Composition composition) {
        return figureImage(std::move(composition), task);
    });
}

Result<std::int64_t> estimateBytes(const std::vector<RunPointer>& runs,
                                   const ExportSettings& settings, const Task& task)
{
    auto composition = Composition::make(runs, settings, task);
    PATHSCOPE_TRY(composition);
    if (isFigure(settings.format))
        return bytesWritten(
            [&](QIODevice& output) { return writeFigure(std::move(*composition), output, task); });

    const Pacing pacing = composition->pacing();
    FrameMaker maker(std::move(*composition));
    const std::int64_t middle = pacing.playFrames() / 2;
    if (settings.format == MediaFormat::Frames) {
        maker.draw(pacing.iterationAt(middle), task);
        return bytesWritten([&](QIODevice& output) { return writePng(maker.image(), output); })
            .map([&](std::int64_t bytes) { return bytes * pacing.frameCount(); });
    }
    constexpr std::int64_t followers = 8;
    const auto first = bytesWritten(
        [&](QIODevice& output) { return writeVideo(maker, pacing, middle, 1, output, task); });
    const auto several = bytesWritten([&](QIODevice& output) {
        return writeVideo(maker, pacing, middle, 1 + followers, output, task);
    });
    PATHSCOPE_TRY(first);
    PATHSCOPE_TRY(several);
    const std::int64_t keyFrames = settings.format == MediaFormat::Gif
                                       ? 1
                                       : pacing.frameCount() / VideoSettings::framesPerKeyFrame + 1;
    return *first * keyFrames
           + std::max<std::int64_t>(*several - *first, 0) * pacing.playFrames() / followers;
}

} // namespace pathscope
