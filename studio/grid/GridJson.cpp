// SPDX-License-Identifier: MIT
#include "grid/GridJson.h"

#include "base/Strings.h"
#include "grid/GroundShapeJson.h"
#include "grid/ProfileClasses.h"

namespace pathscope {

namespace {

constexpr std::string_view travellerIds = "anyone foot motor";
constexpr std::string_view paceIds = "steady tobler";

/// The enumerator whose place among `ids` the value of `key` has.
template <typename Enum>
Enum choiceFromJson(const Json& object, const char* key, std::string_view ids, Enum otherwise)
{
    if (!object.contains(key))
        return otherwise;
    const std::string id = lowered(object.at(key).get<std::string>());
    const std::vector<std::string_view> choices = split(ids);
    const auto found = std::ranges::find(choices, id);
    if (found == choices.end())
        throw std::invalid_argument(
            Text::tr("{0} is {1}, but it must be one of {2}", key, excerpt(id), ids));
    return Enum(found - choices.begin());
}

Json classToJson(const GroundClass& kind)
{
    return {{"name", kind.name},
            {"cost", costToJson(kind.cost)},
            {"colour", fmt::format("#{:06x}", kind.colour)},
            {"tags", kind.tags},
            {"codes", kind.codes}};
}

/// A misspelt key would otherwise fall back to its default unnoticed.
void refuseUnknownKeys(const Json& object, std::string_view known)
{
    for (const auto& [key, value] : object.items()) {
        if (std::ranges::count(split(known), key) == 0)
            throw std::invalid_argument(
                Text::tr("{0} is not one of the keys {1}", excerpt(key), known));
    }
}

/// Changes the class of that name, or adds one.
void mergeClass(const Json& json, std::vector<GroundClass>& classes)
{
    refuseUnknownKeys(json, "name cost colour tags codes");
    const std::string name = json.at("name");
    auto kind = std::ranges::find(classes, lowered(name),
                                  [](const GroundClass& known) { return lowered(known.name); });
    const double cost = costFromJson(json.at("cost"));
    if (kind == classes.end())
        kind = classes.insert(classes.end(), newClass(name, cost, classes));
    kind->cost = cost;
    kind->colour = colourFromJson(json.value("colour", Json()), kind->colour);
    kind->tags = json.value("tags", kind->tags);
    kind->codes = json.value("codes", kind->codes);
}

/// A tag that a file gives to a class no longer means the one that had it in the base profile.
void releaseGivenTags(const Json& given, std::span<GroundClass> inherited)
{
    for (const Json& kind : given)
        releaseTagsAndCodes(inherited, {.tags = kind.value("tags", std::vector<std::string>())});
}

void mergeTravelRules(const Json& keys, Profile& profile)
{
    // A whole table inherits no traveller: it may be any ready profile, saved by the Cost Table.
    if (keys.contains("cover") && !keys.contains("base"))
        profile.traveller = readyProfile(profile.name).value_or(Profile()).traveller;
    profile.traveller = choiceFromJson(keys, "traveller", travellerIds, profile.traveller);
    profile.pace = choiceFromJson(keys, "pace", paceIds, profile.pace);
    profile.climbsOnRoads = keys.value("climbsonroads", profile.climbsOnRoads);
    profile.costUnit = keys.value("costunit", profile.costUnit);
}

/// Lets classes share tags and codes, which do no harm to a terrain that has its cells already.
Result<Profile> mergeProfile(const Json& json)
{
    const Json keys = withLowerCaseKeys(json);
    refuseUnknownKeys(keys, "name base maxslope maxheightdiff climbcost exposurecost traveller "
                            "climbsonroads pace costunit cover roads");
    const std::string baseName = keys.value("base", "walker");
    auto profile = readyProfile(baseName);
    if (!profile)
        return noSuchProfile(baseName);

    profile->name = keys.value("name", "custom");
    for (const auto& [key, value] : {std::pair{"maxslope", &profile->maxSlope},
                                     {"maxheightdiff", &profile->maxHeightDiff},
                                     {"climbcost", &profile->climbCost},
                                     {"exposurecost", &profile->exposureCost}})
        *value = keys.contains(key) ? costFromJson(keys.at(key)) : *value;
    mergeTravelRules(keys, *profile);

    // With a base, the classes change that profile's. Without one, they are the whole table.
    if (keys.contains("cover") && !keys.contains("base"))
        profile->cover.clear();
    releaseGivenTags(keys.value("cover", Json::array()), profile->cover);
    releaseGivenTags(keys.value("roads", Json::array()), profile->roads);
    const std::size_t inherited = profile->cover.size();
    for (const Json& kind : keys.value("cover", Json::array())) {
        const std::size_t before = profile->cover.size();
        mergeClass(kind, profile->cover);
        // A bare name and cost is far more often a slip than a new class.
        if (inherited > 0 && profile->cover.size() > before && kind.size() == 2)
            return fail(Text::tr(
                "{0} is not a class of the base profile; a new class needs a colour, tags or codes",
                excerpt(profile->cover.back().name)));
    }
    if (inherited > 0) {
        const auto plain = profile->cover.begin() + std::ptrdiff_t(inherited) - 1;
        std::rotate(plain, plain + 1, profile->cover.end());
    } else if (!profile->cover.empty() && !keys.at("cover").back().contains("colour")) {
        profile->cover.back().colour = GroundClass().colour;
    }

    std::vector<GroundClass> roads(profile->roads.begin(), profile->roads.end());
    for (const Json& kind : keys.value("roads", Json::array()))
        mergeClass(kind, roads);
    if (roads.size() != profile->roads.size())
        return fail(Text::tr("the classes of road are small, medium and large"));
    std::ranges::copy(roads, profile->roads.begin());
    PATHSCOPE_TRY(profile->validate());
    return *profile;
}

} // namespace

Json toJson(std::optional<Point> point)
{
    return point ? Json::array({point->x, point->y}) : Json();
}

std::optional<Point> pointFromJson(const Json& json)
{
    if (json.is_null())
        return std::nullopt;
    const auto coordinate = [](double value) { return int(std::clamp(value, -1e8, 1e8)); };
    return Point{coordinate(json.at(0)), coordinate(json.at(1))};
}

Json costToJson(double cost)
{
    return cost == infiniteCost ? Json("Infinity") : Json(cost);
}

double costFromJson(const Json& json)
{
    if (json.is_string()) {
        if (const auto number = parseNumber<double>(json.get<std::string>()))
            return *number;
    }
    return json;
}

std::uint32_t colourFromJson(const Json& json, std::uint32_t otherwise)
{
    const std::string text = json.is_string() ? json.get<std::string>() : std::string();
    if (text.size() == 7 && text[0] == '#')
        std::from_chars(text.data() + 1, text.data() + text.size(), otherwise, 16);
    return otherwise;
}

Json withLowerCaseKeys(const Json& json)
{
    if (!json.is_structured())
        return json;
    Json result = json.is_object() ? Json::object() : Json::array();
    for (const auto& [key, value] : json.items()) {
        if (json.is_object())
            result[lowered(key)] = withLowerCaseKeys(value);
        else
            result.push_back(withLowerCaseKeys(value));
    }
    return result;
}

Json toJson(const Profile& profile)
{
    Json json{{"name", profile.name},
              {"maxSlope", profile.maxSlope},
              {"maxHeightDiff", costToJson(profile.maxHeightDiff)},
              {"climbCost", profile.climbCost},
              {"exposureCost", profile.exposureCost},
              {"traveller", split(travellerIds)[std::size_t(profile.traveller)]},
              {"climbsOnRoads", profile.climbsOnRoads},
              {"pace", split(paceIds)[std::size_t(profile.pace)]},
              {"costUnit", profile.costUnit}};
    for (const GroundClass& kind : profile.cover)
        json["cover"].push_back(classToJson(kind));
    for (const GroundClass& kind : profile.roads)
        json["roads"].push_back(classToJson(kind));
    return json;
}

Result<Profile> profileFromJson(const Json& json)
{
    auto profile = mergeProfile(json);
    PATHSCOPE_TRY(profile);
    PATHSCOPE_TRY(checkTagsAndCodes(*profile));
    return profile;
}

Json toJson(const TerrainSettings& terrain)
{
    Json observers = Json::array();
    for (const Observer& observer : terrain.observers) {
        observers.push_back({{"cell", toJson(observer.cell)},
                             {"eyeHeight", observer.eyeHeight},
                             {"range", costToJson(observer.range)}});
    }
    const Georeference& place = terrain.georeference;
    Json json{{"profile", toJson(terrain.profile)},
              {"unit", int(place.unit)},
              {"cell", {place.cell.x, place.cell.y}},
              {"transform", place.transform ? Json(*place.transform) : Json()},
              {"coordinateSystem", place.coordinateSystem},
              {"observers", observers},
              {"hasCostRaster", terrain.hasCostRaster},
              {"heightStep", terrain.heightStep}};
    if (terrain.robotRadius > 0)
        json["robotRadius"] = terrain.robotRadius;
    if (terrain.creditsOpenStreetMap)
        json["creditsOpenStreetMap"] = true;
    addGroundShape(json, place);
    return json;
}

Result<TerrainSettings> terrainFromJson(const Json& json)
{
    // A saved terrain keeps its costs: it takes no rule that it lacks from today's ready profiles.
    Json saved{{"traveller", "anyone"}, {"climbsOnRoads", false}};
    saved.update(json.at("profile"));
    const auto profile = mergeProfile(saved);
    PATHSCOPE_TRY(profile);
    TerrainSettings settings{.profile = *profile,
                             .hasCostRaster = json.at("hasCostRaster"),
                             .heightStep = json.at("heightStep"),
                             .robotRadius = std::max(0.0, json.value("robotRadius", 0.0)),
                             .creditsOpenStreetMap = json.value("creditsOpenStreetMap", false)};
    Georeference& place = settings.georeference;
    place.unit = Georeference::Unit(std::clamp(json.at("unit").get<int>(), 0, 2));
    place.cell = {json.at("cell").at(0), json.at("cell").at(1)};
    if (!(place.cell.x > 0 && place.cell.y > 0))
        return fail(Text::tr("the cell size must be more than 0"));
    if (!json.at("transform").is_null())
        place.transform = json.at("transform").get<std::array<double, 6>>();
    place.coordinateSystem = json.at("coordinateSystem");
    PATHSCOPE_TRY(readGroundShape(json, place));
    for (const Json& observer : json.at("observers")) {
        settings.observers.push_back({pointFromJson(observer.at("cell")).value(),
                                      observer.at("eyeHeight"),
                                      costFromJson(observer.at("range"))});
    }
    return settings;
}

} // namespace pathscope
