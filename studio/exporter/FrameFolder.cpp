#include "exporter/FrameFolder.h"

#include "base/Parallel.h"
#include "formats/Files.h"
#include "formats/OutputFile.h"
#include "plot/PictureFiles.h"

#include <QRandomGenerator>
#include <QScopeGuard>

#include <filesystem>

namespace pathscope {

namespace {

std::string framePath(const std::string& folder, std::int64_t frame)
{
    return fmt::format("{}/{:08}.png", folder, frame);
}

bool isFrame(const std::string& path)
{
    const std::string name = fileNameOf(path);
    return name.find_first_not_of("0123456789") == 8 && name.substr(8) == ".png";
}

bool isTaken(const std::string& path)
{
    std::error_code ignored;
    return exists(std::filesystem::symlink_status(path, ignored));
}

/// The user never named the file that failed, but only its folder.
Result<> blamingFolder(const std::string& folder, const Result<>& result)
{
    return result ? result : fail(result.error().cause, folder);
}

Result<> stageFrames(const std::string& staging, std::int64_t count, int batch,
                     const std::function<QImage(std::int64_t)>& draw, const Task& task)
{
    PATHSCOPE_TRY(makeFolder(staging));
    for (std::int64_t first = 0; first < count; first += batch) {
        std::vector<QImage> frames;
        for (std::int64_t frame = first; frame < std::min(first + batch, count); ++frame)
            frames.push_back(draw(frame));
        PATHSCOPE_TRY(task.advance(double(first), double(count)));
        std::vector<Result<>> results(frames.size());
        forEachInParallel(int(frames.size()), [&](int index) {
            results[index] =
                writeSeekableFile(framePath(staging, first + index),
                                  [&](QIODevice& file) { return writePng(frames[index], file); });
        });
        for (const Result<>& result : results)
            PATHSCOPE_TRY(result);
    }
    return {};
}

Result<> replaceFrames(const std::string& folder, const std::string& staging, std::int64_t count)
{
    std::error_code error;
    for (std::int64_t frame = 0; frame < count || isTaken(framePath(folder, frame)); ++frame) {
        if (frame < count)
            std::filesystem::rename(framePath(staging, frame), framePath(folder, frame), error);
        else
            std::filesystem::remove(framePath(folder, frame), error);
        if (error)
            return cannotWrite(error.message());
    }
    return {};
}

} // namespace

Result<> checkFrameFolder(const std::string& folder, const Paths& inputs)
{
    Paths replaced{folder};
    std::ranges::copy_if(entriesOf(absolutePathOf(folder)), std::back_inserter(replaced), isFrame);
    PATHSCOPE_TRY(checkSparesInputs(replaced, inputs));

    std::filesystem::path nearest = absolutePathOf(folder);
    while (!isTaken(nearest) && nearest.has_relative_path())
        nearest = nearest.parent_path();
    return blamingFolder(folder, checkOutputs({nearest / ".frames"}, {}));
}

Result<> writeFrameFolder(const std::string& folder, std::int64_t count, int batch,
                          const std::function<QImage(std::int64_t)>& draw, const Task& task)
{
    const std::string target = absolutePathOf(folder);
    const bool isNew = !isTaken(target);
    const std::string staging =
        fmt::format("{}/.frames-{:x}", target, QRandomGenerator::system()->generate64());
    std::error_code ignored;
    const auto cleanUp = qScopeGuard([&] {
        std::filesystem::remove_all(staging, ignored);
        // This fails, as it should, once the folder holds frames.
        if (isNew)
            std::filesystem::remove(target, ignored);
    });
    const auto written = stageFrames(staging, count, batch, draw, task).and_then([&] {
        return replaceFrames(target, staging, count);
    });
    return blamingFolder(folder, written);
}

} // namespace pathscope
