#include "exporter/FrameFolder.h"

#include "base/Parallel.h"
#include "formats/Files.h"
#include "formats/OutputFile.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

namespace pathscope {

namespace {

QString frameName(std::int64_t frame)
{
    return QString("%1.png").arg(frame, 8, 10, QChar('0'));
}

QDir folderAt(const std::string& path)
{
    return QDir(QString::fromStdString(path)).absolutePath();
}

QFileInfoList framesIn(const QDir& folder)
{
    return folder.entryInfoList({QString("[0-9]").repeated(8) + ".png"},
                                QDir::AllEntries | QDir::CaseSensitive);
}

/// The user never named the file that failed, but only its folder.
Result<> blamingFolder(const std::string& folder, const Result<>& result)
{
    return result ? result : fail(result.error().cause, folder);
}

Result<> stageFrames(const QTemporaryDir& staging, std::int64_t count, int batch,
                     const std::function<QImage(std::int64_t)>& draw, const Task& task)
{
    if (!staging.isValid())
        return cannotWrite(staging.errorString().toStdString());
    for (std::int64_t first = 0; first < count; first += batch) {
        std::vector<QImage> frames;
        for (std::int64_t frame = first; frame < std::min(first + batch, count); ++frame)
            frames.push_back(draw(frame));
        PATHSCOPE_TRY(task.advance(double(first), double(count)));
        std::vector<Result<>> results(frames.size());
        forEachInParallel(int(frames.size()), [&](int index) {
            results[index] =
                writeSeekableFile(staging.filePath(frameName(first + index)).toStdString(),
                                  [&](QIODevice& file) { return writePng(frames[index], file); });
        });
        for (const Result<>& result : results)
            PATHSCOPE_TRY(result);
    }
    return {};
}

Result<> replaceFrames(QDir folder, const QTemporaryDir& staging, std::int64_t count)
{
    for (std::int64_t frame = 0; frame < count || folder.exists(frameName(frame)); ++frame) {
        folder.remove(frameName(frame));
        if (frame < count && !folder.rename(staging.filePath(frameName(frame)), frameName(frame)))
            return cannotWrite(frameName(frame).toStdString());
    }
    return {};
}

} // namespace

Result<> checkFrameFolder(const std::string& folder, const Paths& inputs)
{
    Paths replaced{folder};
    for (const QFileInfo& frame : framesIn(folderAt(folder)))
        replaced.push_back(frame.filePath().toStdString());
    PATHSCOPE_TRY(checkSparesInputs(replaced, inputs));

    QFileInfo nearest(folderAt(folder).path());
    while (!nearest.exists() && !nearest.isSymLink())
        nearest.setFile(nearest.path());
    return blamingFolder(folder, checkOutputs({nearest.filePath().toStdString() + "/.frames"}, {}));
}

Result<> writeFrameFolder(const std::string& folder, std::int64_t count, int batch,
                          const std::function<QImage(std::int64_t)>& draw, const Task& task)
{
    const QDir target = folderAt(folder);
    const bool isNew = !target.exists();
    if (!target.mkpath("."))
        return fail(Text::tr("the folder cannot be made"), folder);
    QTemporaryDir staging(target.filePath(".frames-XXXXXX"));
    const auto written = stageFrames(staging, count, batch, draw, task).and_then([&] {
        return replaceFrames(target, staging, count);
    });
    staging.remove();
    if (!written && isNew)
        QDir().rmdir(target.path());
    return blamingFolder(folder, written);
}

Result<> writePng(const QImage& image, QIODevice& output)
{
    QBuffer png;
    if (!image.save(&png, "PNG"))
        return fail(Text::tr("there is not enough memory"));
    return output.write(png.data()) == png.size() ? Result<>()
                                                  : cannotWrite(output.errorString().toStdString());
}

} // namespace pathscope
