// SPDX-License-Identifier: MIT
#pragma once

#include "base/Result.h"

#include <span>
#include <utility>

namespace pathscope {

/// Owns an open file, pipe or socket.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int number)
        : m_number(number)
    {}
    Descriptor(Descriptor&& other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {}
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    static Result<Descriptor> openForReading(const std::string& path);
    /// A nameless file in memory, which can be handed to a child process.
    static Result<Descriptor> inMemory(std::size_t size = 0);
    /// A nameless file on disk, in TMPDIR or /var/tmp. Not even a crash leaves it behind.
    static Result<Descriptor> onDisk();

    int number() const { return m_number; }
    /// The number, after making it stay open in a program that replaces this one.
    int bequeathed() const;
    bool isOpen() const { return m_number >= 0; }

    Result<> write(std::string_view bytes) const;
    /// Fills the whole buffer, or fails.
    Result<> read(std::span<char> buffer) const;

private:
    int m_number = -1;
};

/// The failure of the last system call, in words.
tl::unexpected<Error> systemFailure();

} // namespace pathscope
