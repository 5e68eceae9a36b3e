// SPDX-License-Identifier: MIT
#include "platform/StagedFile.h"

#include "platform/System.h"

#include <fcntl.h>
#include <random>
#include <sys/stat.h>
#include <unistd.h>

namespace pathscope {

namespace {

std::string folderAround(const std::string& file)
{
    return file.substr(0, file.rfind('/') + 1);
}

std::string unusedNameBeside(const std::string& file)
{
    std::random_device random;
    return fmt::format("{}.pathscope-{:08x}{:08x}", folderAround(file), random(), random());
}

} // namespace

StagedFile::~StagedFile()
{
    if (!m_name.empty())
        unlink(m_name.c_str());
}

Result<> StagedFile::begin(const std::string& destination)
{
    m_destination = destination;
    struct stat earlier = {};
    const bool replaces = stat(destination.c_str(), &earlier) == 0;
    if (replaces && access(destination.c_str(), W_OK) != 0)
        return systemFailure();
    const mode_t mode = replaces ? earlier.st_mode & 0777 : 0666;
    // Not even a crash leaves a nameless file behind, but some file systems have none.
    m_file =
        Descriptor(open(folderAround(destination).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
    if (!m_file.isOpen()) {
        const std::string name = unusedNameBeside(destination);
        m_file = Descriptor(open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
        if (!m_file.isOpen())
            return systemFailure();
        m_name = name;
    }
    if (replaces)
        fchmod(m_file.number(), mode);
    return {};
}

Result<> StagedFile::commit()
{
    if (fdatasync(m_file.number()) != 0 && errno != EINVAL)
        return systemFailure();
    if (m_name.empty()) {
        const std::string name = unusedNameBeside(m_destination);
        if (linkat(AT_FDCWD, pathOfDescriptor(m_file.number()).c_str(), AT_FDCWD, name.c_str(),
                   AT_SYMLINK_FOLLOW)
            != 0)
            return systemFailure();
        m_name = name;
    }
    if (rename(m_name.c_str(), m_destination.c_str()) != 0)
        return systemFailure();
    m_name.clear();
    return {};
}

} // namespace pathscope
