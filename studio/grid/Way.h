// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace pathscope {

/// Numbered as in Dimdal's files.
enum class Road : std::uint8_t { Small, Medium, Large, None };

constexpr Road largerOf(Road a, Road b)
{
    return a == Road::None || b == Road::None ? std::min(a, b) : std::max(a, b);
}

/// Whose rules of access a profile follows. `Anyone` uses every way.
enum class Traveller : std::uint8_t { Anyone, Foot, Motor };

inline constexpr std::array travellers{Traveller::Anyone, Traveller::Foot, Traveller::Motor};

/// The largest road that each traveller may use, in two bits each.
class Access
{
public:
    Road of(Traveller traveller) const { return Road(m_bits >> shiftOf(traveller) & 3); }
    bool isEmpty() const { return *this == Access(); }

    void set(Traveller traveller, Road road)
    {
        m_bits &= ~(3 << shiftOf(traveller));
        m_bits |= int(road) << shiftOf(traveller);
    }

    void add(Access other)
    {
        for (const Traveller traveller : travellers)
            set(traveller, largerOf(of(traveller), other.of(traveller)));
    }

    friend bool operator==(Access, Access) = default;

private:
    static int shiftOf(Traveller traveller) { return 2 * int(traveller); }

    std::uint8_t m_bits = 0x3F;
};

/// What imported features say of the ways in a cell. It holds for every traveller, so that the
/// profile can change afterwards. Where they say nothing, anyone may use the cell's road.
struct Way
{
    Access surface;
    Access tunnel;          ///< whoever may use the tunnel is in it, and not on the ground above
    std::uint8_t exits = 0; ///< a bit for each direction in which the tunnel goes on

    bool isDescribed() const { return !surface.isEmpty() || !tunnel.isEmpty(); }

    friend bool operator==(Way, Way) = default;
};

} // namespace pathscope
