// SPDX-License-Identifier: MIT
#pragma once

#include "base/Result.h"
#include "grid/Point.h"
#include "grid/Way.h"

#include <array>
#include <optional>
#include <span>

namespace pathscope {

/// A kind of ground or road, and what a unit of distance on it costs.
struct GroundClass
{
    std::string name;
    double cost = 1;
    std::uint32_t colour = 0xD9D3C3; ///< 0xRRGGBB
    std::vector<std::string> tags;   ///< the OpenStreetMap values that mean this class
    std::vector<int> codes;          ///< the values that mean it in a raster of classes

    friend bool operator==(const GroundClass&, const GroundClass&) = default;
};

/// What a slope costs, besides the profile's `climbCost`.
enum class Pace : std::uint8_t {
    Steady, ///< nothing
    Tobler, ///< the ground's cost holds for a descent of 5%, and grows by his hiking function
};

/// What each kind of ground costs one kind of traveller.
struct Profile
{
    static constexpr std::size_t mostClasses = 256;

    std::string name;
    std::vector<GroundClass> cover; ///< the last is for ground that nothing describes
    std::array<GroundClass, 3> roads;
    double maxHeightDiff = infiniteCost;
    double maxSlope = 90;    ///< in degrees
    double climbCost = 7.92; ///< Naismith's rule: a metre up is worth 7.92 on the flat
    double exposureCost = 100;
    Traveller traveller = Traveller::Anyone;
    bool climbsOnRoads = false; ///< whether slopes cost the same on a road as off it
    Pace pace = Pace::Steady;
    std::string costUnit; ///< "s" for seconds, or empty

    std::uint8_t defaultCover() const { return std::uint8_t(cover.size() - 1); }
    std::optional<std::uint8_t> coverOfTag(std::string_view tag) const;
    Road roadOfTag(std::string_view tag) const;

    Result<> validate() const;

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// walker, car, off-road and tobler. The first is the default.
const std::vector<Profile>& readyProfiles();
std::optional<Profile> readyProfile(std::string_view name);
tl::unexpected<Error> noSuchProfile(std::string_view name);

} // namespace pathscope
