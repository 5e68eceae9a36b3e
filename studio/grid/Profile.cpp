// SPDX-License-Identifier: MIT
#include "grid/Profile.h"

#include "base/Strings.h"
#include "grid/ProfileClasses.h"

namespace pathscope {

namespace {

struct ReadyClass
{
    const char* name;
    std::array<double, 3> costs; ///< walker, car, off-road
    std::uint32_t colour;
    const char* tags;
};

constexpr double never = infiniteCost;

constexpr ReadyClass readyCover[] = {
    {"water", {never, never, never}, 0x8FBFE0, "water bay strait reservoir basin"},
    {"wetland", {4, never, 12}, 0xA9CDC5, "wetland mud"},
    {"cliff", {never, never, never}, 0x8C8078, "cliff quarry"},
    {"rock", {2.5, never, 10}, 0xC4BDB6, "bare_rock rock stone scree shingle"},
    {"glacier", {4, never, never}, 0xEAF3F7, "glacier"},
    {"wood", {1.6, 120, 8}, 0x93B98A, "wood forest tree tree_row"},
    {"scrub", {1.4, 80, 4}, 0xBCCB9A, "scrub heath fell"},
    {"sand", {1.5, 80, 3.5}, 0xEADDAE, "sand beach dune"},
    {"farmland", {1.2, 50, 2.5}, 0xE2DDB0, "farmland farmyard orchard vineyard allotments"},
    {"built-up", {1.1, 40, 5}, 0xD4C2BC, "residential commercial industrial retail construction"},
    {"grass", {1, 40, 2}, 0xC9DDA9, "grassland grass meadow recreation_ground village_green"},
    {"open ground", {1, 50, 2.5}, 0xDAD6C0, ""},
};

constexpr ReadyClass readyRoads[] = {
    {"small", {0.85, 8, 1.6}, 0x9A7B55, "track path footway bridleway cycleway pedestrian steps"},
    {"medium",
     {0.8, 1.5, 1.2},
     0xFFFFFF,
     "residential unclassified service living_street road tertiary tertiary_link"},
    {"large",
     {0.8, 1, 1},
     0x3D3733,
     "motorway trunk primary secondary motorway_link trunk_link primary_link secondary_link"},
};

Profile makeReadyProfile(const char* name, std::size_t column, double maxSlope, double climbCost,
                         Traveller traveller)
{
    const auto convert = [column](const ReadyClass& ready) {
        const auto tags = split(ready.tags);
        return GroundClass{
            ready.name, ready.costs[column], ready.colour, {tags.begin(), tags.end()}, {}};
    };
    Profile profile{.name = name,
                    .maxSlope = maxSlope,
                    .climbCost = climbCost,
                    .traveller = traveller,
                    .climbsOnRoads = true};
    std::ranges::transform(readyCover, std::back_inserter(profile.cover), convert);
    std::ranges::transform(readyRoads, profile.roads.begin(), convert);
    return profile;
}

/// Tobler's walker does 6 km/h at best, on a road or on open ground.
Profile makeToblerProfile()
{
    constexpr double secondsPerMetre = 0.6;
    Profile profile = makeReadyProfile("tobler", 0, 90, 0, Traveller::Foot);
    for (GroundClass& kind : profile.cover)
        kind.cost = std::round(kind.cost * secondsPerMetre * 100) / 100;
    for (GroundClass& kind : profile.roads)
        kind.cost = secondsPerMetre;
    profile.pace = Pace::Tobler;
    profile.costUnit = "s";
    return profile;
}

/// In any letter case. A class's tags count before another's name.
std::optional<std::uint8_t> indexOfTag(std::span<const GroundClass> classes, std::string_view tag)
{
    const auto matches = [wanted = valueOfTag(tag)](const std::string& known) {
        return known.size() >= wanted.size() && valueOfTag(known) == wanted;
    };
    auto found = std::ranges::find_if(
        classes, [&](const GroundClass& kind) { return std::ranges::any_of(kind.tags, matches); });
    if (found == classes.end())
        found = std::ranges::find_if(classes, matches, &GroundClass::name);
    return found == classes.end() ? std::nullopt
                                  : std::optional(std::uint8_t(found - classes.begin()));
}

} // namespace

std::optional<std::uint8_t> Profile::coverOfTag(std::string_view tag) const
{
    return indexOfTag(cover, tag);
}

Road Profile::roadOfTag(std::string_view tag) const
{
    return Road(indexOfTag(roads, tag).value_or(std::uint8_t(Road::None)));
}

Result<> Profile::validate() const
{
    if (cover.empty() || cover.size() > mostClasses)
        return fail(Text::tr("a profile needs from 1 to {0} classes of ground", mostClasses));
    std::vector<std::pair<std::string, double>> costs{{"maxHeightDiff", maxHeightDiff},
                                                      {"maxSlope", maxSlope},
                                                      {"climbCost", climbCost},
                                                      {"exposureCost", exposureCost}};
    for (const auto classes : {std::span(cover), std::span<const GroundClass>(roads)}) {
        for (const GroundClass& kind : classes)
            costs.emplace_back(kind.name, kind.cost);
    }
    for (const auto& [what, cost] : costs) {
        if (!(cost >= 0))
            return fail(Text::tr("{0} has the negative value {1}, but it must be 0 or more",
                                 excerpt(what), cost));
    }
    if (std::isinf(climbCost) || std::isinf(exposureCost))
        return fail(Text::tr("the costs of climbing and of exposure must be finite"));
    if (!costUnit.empty() && costUnit != "s")
        return fail(Text::tr("costUnit is {0}, but it must be s or empty", excerpt(costUnit)));
    return {};
}

const std::vector<Profile>& readyProfiles()
{
    static const std::vector<Profile> profiles{
        makeReadyProfile("walker", 0, 90, 7.92, Traveller::Foot),
        makeReadyProfile("car", 1, 15, 20, Traveller::Motor),
        makeReadyProfile("off-road", 2, 30, 10, Traveller::Motor), makeToblerProfile()};
    return profiles;
}

std::optional<Profile> readyProfile(std::string_view name)
{
    for (const Profile& profile : readyProfiles()) {
        if (profile.name == lowered(name))
            return profile;
    }
    return std::nullopt;
}

tl::unexpected<Error> noSuchProfile(std::string_view name)
{
    std::vector<std::string> names;
    std::ranges::transform(readyProfiles(), std::back_inserter(names), &Profile::name);
    return fail(
        Text::tr("there is no profile called {0}; there are {1}", excerpt(name), joined(names)));
}

} // namespace pathscope
