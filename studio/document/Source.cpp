#include "document/Source.h"

#include "formats/FileNames.h"
#include "formats/Files.h"

#include <QDateTime>
#include <QFileInfo>

namespace pathscope {

QString stampOf(const QString& path)
{
    const auto opened = openForReading(pathFromQt(path));
    if (!opened)
        return {};
    // A project ends in its checksum, which serves where the file system's clock is coarse.
    QFile& file = **opened;
    file.seek(std::max<qint64>(file.size() - 8, 0));
    return QString("%1 %2 %3")
        .arg(file.size())
        .arg(file.fileTime(QFileDevice::FileModificationTime).toMSecsSinceEpoch())
        .arg(file.read(8).toHex());
}

Result<OpenedSource> openSource(const QString& path, const OpenOptions& options, const Task& task)
{
    // Taken first, so that a change in between counts as one.
    const Source source{absolutePathOf(path), options, stampOf(path)};
    return openFile(pathFromQt(path), options, task).map([&](Opened opened) {
        return OpenedSource{std::move(opened), source};
    });
}

} // namespace pathscope
