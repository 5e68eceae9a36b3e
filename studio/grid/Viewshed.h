// SPDX-License-Identifier: MIT
// What observers can see.
#pragma once

#include "grid/Map.h"

#include <deque>
#include <mutex>

namespace pathscope {

/// The terrain's stored sight, with SightVisible added wherever an observer sees the ground.
/// Worked out on all cores, and remembered until the heights or observers change.
Layer<std::uint8_t> sightOf(const Terrain& terrain);

/// Shared by the copies of a terrain.
class ViewshedCache
{
    friend Layer<std::uint8_t> sightOf(const Terrain& terrain);

    struct Entry
    {
        std::vector<Observer> observers;
        Georeference georeference;
        Layer<float> heights;
        Layer<std::uint8_t> stored;
        Layer<std::uint8_t> result;
    };

    std::mutex m_mutex;
    std::deque<Entry> m_entries;
};

} // namespace pathscope
