#pragma once

#include "platform/Mapping.h"

#include <array>
#include <atomic>
#include <bit>
#include <span>

namespace pathscope {

/// Plain values that never move. One thread appends, while any number read without locking.
template <typename T>
class AppendOnly
{
public:
    std::size_t size() const { return m_size.load(std::memory_order_acquire); }
    const T& operator[](std::size_t index) const { return *addressOf(index); }
    /// Only what one append() has added.
    std::span<const T> slice(std::size_t index, std::size_t count) const
    {
        return count == 0 ? std::span<const T>() : std::span<const T>(addressOf(index), count);
    }

    /// Returns the index of the first. They lie together, so a gap may come before them.
    Result<std::size_t> append(std::span<const T> values)
    {
        std::size_t index = m_size.load(std::memory_order_relaxed);
        if (values.empty())
            return index;
        while (index + values.size() > beginOf(chunkOf(index) + 1))
            index = beginOf(chunkOf(index) + 1);
        if (const std::size_t chunk = chunkOf(index); !m_chunks[chunk].data()) [[unlikely]] {
            auto memory = Mapping::anonymous((firstSize << chunk) * sizeof(T), chunk >= firstLarge);
            PATHSCOPE_TRY(memory);
            m_chunks[chunk] = std::move(*memory);
        }
        std::ranges::copy(values, addressOf(index));
        m_size.store(index + values.size(), std::memory_order_release);
        return index;
    }

private:
    // Each chunk is twice the one before.
    static constexpr std::size_t firstSize = 4096;
    static constexpr std::size_t firstLarge = 6;

    static std::size_t chunkOf(std::size_t index)
    {
        return std::bit_width(index / firstSize + 1) - 1;
    }
    static std::size_t beginOf(std::size_t chunk) { return (firstSize << chunk) - firstSize; }
    T* addressOf(std::size_t index) const
    {
        const std::size_t chunk = chunkOf(index);
        return static_cast<T*>(m_chunks[chunk].data()) + (index - beginOf(chunk));
    }

    std::array<Mapping, 24> m_chunks;
    std::atomic<std::size_t> m_size = 0;
};

} // namespace pathscope
