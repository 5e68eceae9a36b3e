// SPDX-License-Identifier: MIT
#pragma once

#include "base/Result.h"

#include <functional>
#include <span>

namespace pathscope {

/// Takes all the bytes, or fails.
using ByteSink = std::function<Result<>(std::string_view bytes)>;
/// Fills the whole buffer, or fails.
using ByteSource = std::function<Result<>(std::span<char> buffer)>;

template <typename T>
std::string_view bytesOf(const T* values, std::size_t count = 1)
{
    return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

template <typename T>
std::span<char> bufferOf(T* values, std::size_t count = 1)
{
    return {reinterpret_cast<char*>(values), count * sizeof(T)};
}

/// A 32-bit length, then the bytes.
inline Result<> writeBlock(const ByteSink& sink, std::string_view bytes)
{
    const auto size = std::uint32_t(bytes.size());
    PATHSCOPE_TRY(sink(bytesOf(&size)));
    return sink(bytes);
}

inline Result<std::string> readBlock(const ByteSource& source)
{
    std::uint32_t size = 0;
    PATHSCOPE_TRY(source(bufferOf(&size)));
    // Grown as bytes arrive, so that a false length reserves nothing.
    std::string bytes;
    while (bytes.size() < size) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min<std::size_t>(size, done + (1 << 20)));
        PATHSCOPE_TRY(source(std::span(bytes).subspan(done)));
    }
    return bytes;
}

} // namespace pathscope
