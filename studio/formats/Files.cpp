#include "formats/Files.h"

#include "formats/OutputFile.h"

#include <filesystem>

namespace pathscope {

namespace {

class InputFile : public QFile
{
public:
    explicit InputFile(Descriptor descriptor)
        : m_descriptor(std::move(descriptor))
    {
        QFile::open(m_descriptor.number(), ReadOnly);
    }

private:
    Descriptor m_descriptor;
};

Result<> checkIsOrdinaryFile(const std::string& path)
{
    using enum std::filesystem::file_type;
    std::error_code error;
    switch (std::filesystem::status(path, error).type()) {
    case regular:
        return {};
    case none:
        return fail(error.message());
    case not_found:
        return fail(std::filesystem::is_symlink(path, error)
                        ? Text::tr("this is a link to a file that is not there")
                        : Text::tr("there is no such file"));
    case directory:
        return fail(Text::tr("this is a folder; choose a file in it"));
    default:
        return fail(Text::tr("this is a pipe or a device; save its contents as a file first"));
    }
}

} // namespace

Result<std::unique_ptr<QFile>> openForReading(const std::string& path)
{
    PATHSCOPE_TRY(inFile(path, checkIsOrdinaryFile(path)));
    auto descriptor = inFile(path, Descriptor::openForReading(path));
    PATHSCOPE_TRY(descriptor);
    return std::make_unique<InputFile>(std::move(*descriptor));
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

Result<> makeFolder(const std::string& path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    return error ? fail(Text::tr("the folder cannot be made: {0}", error.message())) : Result<>();
}

} // namespace pathscope
