#pragma once

#include "grid/Problem.h"

namespace pathscope {

/// The water and cliffs that a terrain has before more land cover is laid on it. A map of woods or
/// fields seldom leaves them out, and would open a way across.
class Barriers
{
public:
    explicit Barriers(const Terrain& terrain)
        : m_cover(terrain.cover)
        , m_undescribed(terrain.profile.defaultCover())
    {
        int rank = 0;
        for (const char* tag : {"cliff", "water"})
            m_ranks[terrain.profile.coverOfTag(tag).value_or(m_undescribed)] = ++rank;
        m_ranks[m_undescribed] = 0;
    }

    void release(Point cell) { m_cover.set(cell, m_undescribed); }

    /// Puts back those that have been covered since.
    Notes restore(Terrain& terrain) const
    {
        std::int64_t count = 0;
        m_cover.area().forEach([&](Point cell) {
            if (m_ranks[m_cover.at(cell)] > m_ranks[terrain.cover.at(cell)]) {
                terrain.cover.set(cell, m_cover.at(cell));
                ++count;
            }
        });
        if (count == 0)
            return {};
        return {
            Text::tr("the water and cliffs that were already there are kept (cells: {0})", count)};
    }

private:
    Layer<std::uint8_t> m_cover;
    std::uint8_t m_undescribed;
    std::array<int, Profile::mostClasses> m_ranks{}; ///< a class never replaces a higher one
};

} // namespace pathscope
