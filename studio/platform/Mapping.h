// SPDX-License-Identifier: MIT
#pragma once

#include "platform/Descriptor.h"

#include <memory>

namespace pathscope {

/// Owns a range of mapped memory.
class Mapping
{
public:
    enum class Access { Read, ReadWrite };

    Mapping() = default;

    /// Zeroed memory. Huge pages suit memory that will be filled.
    static Result<Mapping> anonymous(std::size_t size, bool hugePages);
    /// The range may reach past the file's end, as long as only written bytes are read.
    static Result<Mapping> of(const Descriptor& file, std::size_t offset, std::size_t size,
                              Access access);

    void* data() const { return m_memory.get(); }

private:
    struct Unmap
    {
        std::size_t size;
        void operator()(void* memory) const;
    };

    static Result<Mapping> adopt(void* memory, std::size_t size);

    std::unique_ptr<void, Unmap> m_memory{nullptr, Unmap{0}};
};

} // namespace pathscope
