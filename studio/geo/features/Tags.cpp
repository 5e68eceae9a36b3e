#include "geo/features/Tags.h"

#include "base/Strings.h"

namespace pathscope::gdal {

namespace {

constexpr std::string_view keptKeys[] = {
    "highway", "natural", "landuse",       "waterway", "tunnel",    "ford", "access",
    "foot",    "vehicle", "motor_vehicle", "motorcar", "motorroad", "area"};

} // namespace

void Tags::add(std::string_view key, std::string_view value)
{
    const auto* const kept = std::ranges::find(keptKeys, key);
    if (kept == std::end(keptKeys))
        return;
    for (const std::string_view piece : split(value, ";,[]'\"")) {
        if (!trimmed(piece).empty())
            m_values.emplace_back(*kept, trimmed(piece));
    }
}

std::vector<std::string_view> Tags::valuesOf(std::string_view key) const
{
    std::vector<std::string_view> values;
    for (const auto& [known, value] : m_values) {
        if (known == key)
            values.emplace_back(value);
    }
    return values;
}

bool Tags::has(std::string_view key, std::string_view values) const
{
    return std::ranges::any_of(m_values, [&](const auto& tag) {
        return tag.first == key && std::ranges::count(split(values), lowered(tag.second)) > 0;
    });
}

/// What the first of the keys that is there says. Give the most specific first.
std::optional<bool> Tags::permission(std::initializer_list<std::string_view> keys) const
{
    for (const std::string_view key : keys) {
        if (has(key, "yes designated permissive destination official"))
            return true;
        if (has(key, "no private agricultural forestry delivery military emergency use_sidepath"))
            return false;
    }
    return std::nullopt;
}

bool Tags::admitsWalkers() const
{
    const bool isForMotors = has("highway", "motorway motorway_link") || has("motorroad", "yes");
    return permission({"foot"}).value_or(!isForMotors && permission({"access"}).value_or(true));
}

bool Tags::admitsMotors() const
{
    if (has("highway", "path footway steps corridor via_ferrata"))
        return false;
    const bool isForOthers = has("highway", "pedestrian cycleway bridleway");
    return permission({"motorcar", "motor_vehicle", "vehicle"})
        .value_or(!isForOthers && permission({"access"}).value_or(true));
}

Access Tags::access(const Profile& profile) const
{
    Road road = Road::None;
    for (const std::string_view kind : valuesOf("highway"))
        road = largerOf(road, profile.roadOfTag(kind));
    Access access;
    access.set(Traveller::Anyone, road);
    access.set(Traveller::Foot, admitsWalkers() ? road : Road::None);
    access.set(Traveller::Motor, admitsMotors() ? road : Road::None);
    return access;
}

std::optional<std::uint8_t> Tags::cover(const Profile& profile) const
{
    if (isBuriedWater())
        return std::nullopt;
    for (const std::string_view key : {"natural", "waterway", "landuse"}) {
        for (const std::string_view value : valuesOf(key)) {
            if (const auto found = profile.coverOfTag(value))
                return found;
        }
    }
    return has("waterway", "river canal tidal_channel riverbank dock") ? profile.coverOfTag("water")
                                                                       : std::nullopt;
}

std::string_view Tags::kind() const
{
    for (const std::string_view key : {"natural", "waterway", "landuse", "highway"}) {
        if (const auto values = valuesOf(key); !values.empty())
            return values.front();
    }
    return {};
}

bool Tags::isTunnel() const
{
    return has("tunnel", "yes true t 1");
}

bool Tags::isBuriedWater() const
{
    return !valuesOf("waterway").empty() && (isTunnel() || has("tunnel", "culvert flooded"));
}

bool Tags::isFord() const
{
    return has("ford", "yes stepping_stones") || has("highway", "ford");
}

bool Tags::isWaterBody() const
{
    return has("natural", "water") || has("waterway", "riverbank") || has("landuse", "reservoir");
}

bool Tags::isLinear() const
{
    if (has("area", "yes") || isWaterBody() || has("waterway", "dock"))
        return false;
    return has("area", "no") || has("natural", "cliff tree_row ridge arete coastline")
           || !valuesOf("waterway").empty();
}

} // namespace pathscope::gdal
