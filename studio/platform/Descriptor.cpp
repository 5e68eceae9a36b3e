// SPDX-License-Identifier: MIT
#include "platform/Descriptor.h"

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <sys/mman.h>
#include <system_error>
#include <unistd.h>

namespace pathscope {

tl::unexpected<Error> systemFailure()
{
    return fail(std::generic_category().message(errno));
}

Descriptor::~Descriptor()
{
    if (isOpen())
        close(m_number);
}

Result<Descriptor> Descriptor::openForReading(const std::string& path)
{
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen())
        return systemFailure();
    return file;
}

Result<Descriptor> Descriptor::inMemory(std::size_t size)
{
    Descriptor file(memfd_create("pathscope", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!file.isOpen() || ftruncate(file.number(), off_t(size)) != 0)
        return systemFailure();
    // A child that cut the file short would make our own reads of it fault.
    fcntl(file.number(), F_ADD_SEALS, F_SEAL_SHRINK);
    return file;
}

Result<Descriptor> Descriptor::onDisk()
{
    const char* const folder = std::getenv("TMPDIR");
    std::string path = std::string(folder && *folder ? folder : "/var/tmp") + "/pathscope-XXXXXX";
    Descriptor file(mkostemp(path.data(), O_CLOEXEC));
    if (!file.isOpen())
        return systemFailure();
    unlink(path.c_str());
    return file;
}

int Descriptor::bequeathed() const
{
    fcntl(m_number, F_SETFD, 0);
    return m_number;
}

Result<> Descriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(m_number, bytes.data(), bytes.size()));
        if (count < 0)
            return systemFailure();
        bytes.remove_prefix(count);
    }
    return {};
}

Result<> Descriptor::read(std::span<char> buffer) const
{
    while (!buffer.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::read(m_number, buffer.data(), buffer.size()));
        if (count < 0)
            return systemFailure();
        if (count == 0)
            return fail(Text::tr("the data ends early"));
        buffer = buffer.subspan(count);
    }
    return {};
}

} // namespace pathscope
