#include "formats/Files.h"

#include "base/Strings.h"
#include "formats/OutputFile.h"

#include <QDir>
#include <QFileInfo>

namespace pathscope {

Result<std::unique_ptr<QFile>> openForReading(const std::string& path)
{
    auto file = std::make_unique<QFile>(QString::fromStdString(path));
    const QFileInfo info(*file);
    if (!info.exists())
        return fail(Text::tr("there is no such file"), path);
    if (!info.isFile())
        return fail(Text::tr("this is not an ordinary file"), path);
    if (!file->open(QIODevice::ReadOnly))
        return fail(file->errorString().toStdString(), path);
    return file;
}

Result<std::string> readWholeFile(const std::string& path, std::int64_t mostBytes)
{
    const auto file = openForReading(path);
    PATHSCOPE_TRY(file);
    if ((*file)->size() > mostBytes)
        return fail(Text::tr("the file is larger than the limit of {0} MB", mostBytes >> 20), path);
    std::string contents((*file)->size(), '\0');
    if ((*file)->read(contents.data(), std::ssize(contents)) != std::ssize(contents))
        return fail((*file)->errorString().toStdString(), path);
    return contents;
}

Result<> writeSeekableFile(const std::string& path,
                           const std::function<Result<>(QFileDevice&)>& write)
{
    OutputFile file;
    PATHSCOPE_TRY(inFile(path, file.begin(path)));
    const auto written = write(file);
    // The file knows the true reason for a failed write, whatever the writer made of it.
    PATHSCOPE_TRY(inFile(path, file.status()));
    return inFile(path, written ? file.finish() : written);
}

Result<> writeFile(const std::string& path, const std::function<Result<>(const ByteSink&)>& write)
{
    return writeSeekableFile(path, [&](QFileDevice& file) {
        return write([&file](std::string_view bytes) {
            return file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes)
                       ? Result<>()
                       : fail(file.errorString().toStdString());
        });
    });
}

Result<> writeFile(const std::string& path, std::string_view contents)
{
    return writeFile(path, [contents](const ByteSink& sink) { return sink(contents); });
}

bool hasSuffix(std::string_view path, std::string_view suffix)
{
    return lowered(path).ends_with(suffix);
}

std::string fileNameOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

std::optional<std::string> fileNamedBy(const std::string& namer, std::string relativePath)
{
    std::ranges::replace(relativePath, '\\', '/');
    const QString path = QDir::cleanPath(QString::fromStdString(relativePath));
    if (QDir::isAbsolutePath(path) || path.startsWith("../"))
        return std::nullopt;
    const QFileInfo named(QFileInfo(QString::fromStdString(namer)).dir(), path);
    return named.isFile() ? std::optional(named.filePath().toStdString()) : std::nullopt;
}

} // namespace pathscope
