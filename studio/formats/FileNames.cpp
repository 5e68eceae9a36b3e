#include "formats/FileNames.h"

#include "base/Strings.h"

#include <QStringDecoder>

#include <bit>
#include <filesystem>

namespace pathscope {

namespace {

constexpr char16_t escapedByte = 0xDC00;

bool isHidden(const std::string& path)
{
    return fileNameOf(path).starts_with('.');
}

} // namespace

QString pathToQt(std::string_view path)
{
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    QString text;
    while (!path.empty()) {
        // The ones that lead a character's first byte count its bytes.
        const auto first = std::uint8_t(path[0]);
        const QByteArrayView character(path.substr(0, std::max(std::countl_one(first), 1)));
        const bool isValid = character.isValidUtf8();
        text += isValid ? QString(decode(character)) : QString(QChar(escapedByte + first));
        path.remove_prefix(isValid ? character.size() : 1);
    }
    return text;
}

std::string pathFromQt(QStringView path)
{
    std::string bytes;
    while (!path.isEmpty()) {
        const QStringView character = path.left(path[0].isHighSurrogate() ? 2 : 1);
        if (path[0].isLowSurrogate())
            bytes += char(path[0].unicode() - escapedByte);
        else
            bytes += character.toUtf8().toStdString();
        path = path.mid(character.size());
    }
    return bytes;
}

bool hasSuffix(std::string_view path, std::string_view suffix)
{
    return lowered(path).ends_with(suffix);
}

std::string fileNameOf(const std::string& path)
{
    return std::filesystem::path(path).filename();
}

std::string foreignFileNameOf(const std::string& path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string absolutePathOf(const std::string& path)
{
    std::error_code ignored;
    const auto whole = std::filesystem::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

bool isFile(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::vector<std::string> entriesOf(const std::string& folder)
{
    std::vector<std::string> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error))
        paths.push_back(entry->path());
    std::ranges::sort(paths);
    return paths;
}

std::vector<std::string> filesIn(const std::string& folder, std::string_view suffix)
{
    std::vector<std::string> paths = entriesOf(folder);
    std::erase_if(paths, [suffix](const std::string& path) {
        return !hasSuffix(path, suffix) || isHidden(path) || !isFile(path);
    });
    return paths;
}

std::vector<std::string> filesBelow(const std::string& folder, std::string_view suffix,
                                    const Task& task)
{
    std::vector<std::string> paths = filesIn(folder, suffix);
    std::error_code ignored;
    for (const std::string& entry : entriesOf(folder)) {
        if (task.proceed() && is_directory(std::filesystem::symlink_status(entry, ignored))
            && !isHidden(entry))
            std::ranges::move(filesBelow(entry, suffix, task), std::back_inserter(paths));
    }
    std::ranges::sort(paths);
    return paths;
}

std::optional<std::string> fileNamedBy(const std::string& namer, std::string relativePath)
{
    std::ranges::replace(relativePath, '\\', '/');
    const auto path = std::filesystem::path(relativePath).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == "..")
        return std::nullopt;
    const std::filesystem::path folder = std::filesystem::path(namer).parent_path();
    const std::string named = (folder.empty() ? "." : folder) / path;
    return isFile(named) ? std::optional(named) : std::nullopt;
}

} // namespace pathscope
