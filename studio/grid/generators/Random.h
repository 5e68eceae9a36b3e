// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Point.h"

#include <random>

namespace pathscope {

/// The standard fixes this engine's output, but not that of its distributions or of std::shuffle.
class Random
{
public:
    explicit Random(std::uint64_t seed)
        : m_engine(seed)
    {}

    int below(std::size_t limit) { return int((m_engine() >> 32) * limit >> 32); }
    bool chance(double probability) { return double(m_engine() >> 11) * 0x1p-53 < probability; }
    Point within(int width, int height) { return {below(width), below(height)}; }

    template <typename Container>
    void shuffle(Container& items)
    {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace pathscope
