#include "formats/OutputFile.h"

#include <filesystem>

namespace pathscope {

tl::unexpected<Error> cannotWrite(const std::string& reason, const std::string& path)
{
    return fail(Text::tr("cannot be written: {0}", reason), path);
}

Result<std::string> destinationOf(const std::string& path)
{
    namespace fs = std::filesystem;
    std::error_code error;
    fs::path file = fs::absolute(path, error);
    const fs::file_status status = fs::status(file, error);
    if (!fs::status_known(status))
        return cannotWrite(error.message(), path);
    if (!file.has_filename() || (fs::exists(status) && !fs::is_regular_file(status)))
        return fail(Text::tr("this is not an ordinary file"), path);
    // A link may lead to a file that is yet to be made. A loop of links has no known status.
    while (fs::is_symlink(file, error))
        file = file.parent_path() / fs::read_symlink(file, error);
    const fs::path folder = fs::canonical(file.parent_path(), error);
    if (error)
        return cannotWrite(Text::tr("there is no folder {0}", file.parent_path().string()), path);
    return (folder / file.filename()).string();
}

Result<> OutputFile::begin(const std::string& path)
{
    const auto destination = destinationOf(path);
    PATHSCOPE_TRY(destination);
    if (const auto begun = m_staged.begin(*destination); !begun)
        return cannotWrite(begun.error().cause);
    // With no buffer, every byte passes through writeData() on its way to the disk.
    return open(m_staged.descriptor().number(), WriteOnly | Unbuffered)
               ? Result<>()
               : cannotWrite(errorString().toStdString());
}

Result<> OutputFile::status() const
{
    return m_failure ? cannotWrite(*m_failure) : Result<>();
}

Result<> OutputFile::finish()
{
    PATHSCOPE_TRY(status());
    const auto committed = m_staged.commit();
    return committed ? committed : cannotWrite(committed.error().cause);
}

qint64 OutputFile::writeData(const char* bytes, qint64 size)
{
    if (m_failure)
        return -1;
    const auto written = m_staged.descriptor().write({bytes, std::size_t(size)});
    if (!written)
        m_failure = written.error().cause;
    return written ? size : -1;
}

} // namespace pathscope
