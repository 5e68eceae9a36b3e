// SPDX-License-Identifier: MIT
#include "platform/Mapping.h"

#include <sys/mman.h>

namespace pathscope {

void Mapping::Unmap::operator()(void* memory) const
{
    munmap(memory, size);
}

Result<Mapping> Mapping::adopt(void* memory, std::size_t size)
{
    if (memory == MAP_FAILED)
        return systemFailure();
    Mapping mapping;
    mapping.m_memory = {memory, Unmap{size}};
    return mapping;
}

Result<Mapping> Mapping::anonymous(std::size_t size, bool hugePages)
{
    auto mapping = adopt(
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), size);
    if (mapping && hugePages)
        madvise(mapping->data(), size, MADV_HUGEPAGE);
    return mapping;
}

Result<Mapping> Mapping::of(const Descriptor& file, std::size_t offset, std::size_t size,
                            Access access)
{
    const int protection = access == Access::Read ? PROT_READ : PROT_READ | PROT_WRITE;
    return adopt(mmap(nullptr, size, protection, MAP_SHARED, file.number(), off_t(offset)), size);
}

} // namespace pathscope
