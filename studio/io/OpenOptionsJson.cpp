#include "io/OpenOptionsJson.h"

#include "base/Strings.h"
#include "grid/GridJson.h"

namespace pathscope {

namespace {

/// The options that are one plain value, with their keys.
template <typename Options, typename Visit>
void forEachPlainOption(Options& options, Visit visit)
{
    auto& terrain = options.terrain;
    visit("raster", options.raster);
    visit("pixels-per-cell", options.pixelsPerCell);
    visit("robot-radius", options.robotRadius);
    visit("unknown-is-free", options.isUnknownFree);
    visit("area-class", terrain.areaClass);
    visit("features", terrain.featureFiles);
    visit("classes", terrain.classesFile);
    visit("profile", terrain.profile);
    visit("height-scale", terrain.heightScale);
    visit("cell-size", terrain.cellSize);
    visit("max-slope", terrain.maxSlope);
    visit("climb-cost", terrain.climbCost);
    visit("exposure-cost", terrain.exposureCost);
}

template <typename Value>
Json jsonOfOption(const Value& value)
{
    return value;
}

Json jsonOfOption(const std::optional<double>& value)
{
    return value ? costToJson(*value) : Json();
}

Json jsonOfOption(const std::optional<RasterMeaning>& meaning)
{
    return meaning ? Json(rasterMeaningIds[std::size_t(*meaning)]) : Json();
}

template <typename Value>
void readOption(const Json& json, Value& value)
{
    json.get_to(value);
}

void readOption(const Json& json, std::optional<double>& value)
{
    value = json.is_null()
                ? std::nullopt
                : std::optional(json.is_number() ? json.get<double>() : costFromJson(json));
}

void readOption(const Json& json, std::optional<RasterMeaning>& meaning)
{
    meaning = rasterMeaningOf(json.get<std::string>());
}

Json jsonOfPlainOptions(const OpenOptions& options)
{
    Json json;
    forEachPlainOption(
        options, [&](const char* name, const auto& value) { json[name] = jsonOfOption(value); });
    return json;
}

} // namespace

Json toJson(const OpenOptions& options)
{
    Json json = jsonOfPlainOptions(options);
    const Json defaults = jsonOfPlainOptions({});
    for (const auto& option : defaults.items()) {
        if (json[option.key()] == option.value())
            json.erase(option.key());
    }
    for (const Observer& observer : options.terrain.observers)
        json["observers"].push_back(
            Json::array({toJson(observer.cell), observer.eyeHeight, costToJson(observer.range)}));
    return json;
}

OpenOptions openOptionsFromJson(const Json& json)
{
    OpenOptions options;
    forEachPlainOption(options, [&](const char* name, auto& value) {
        if (json.contains(name))
            readOption(json.at(name), value);
    });
    for (const Json& observer : json.value("observers", Json::array()))
        options.terrain.observers.push_back(
            {pointFromJson(observer.at(0)).value(), observer.at(1), costFromJson(observer.at(2))});
    return options;
}

Result<OpenOptions> typedOpenOptionsFromJson(const Json& json)
{
    OpenOptions options = openOptionsFromJson(json);
    std::vector<std::string> keys;
    forEachPlainOption(options, [&](const char* name, const auto&) { keys.emplace_back(name); });
    keys.emplace_back("observers");
    for (const auto& item : json.items()) {
        if (std::ranges::count(keys, item.key()) == 0)
            return fail(Text::tr("{0} is not one of {1}", excerpt(item.key()), joined(keys)));
    }
    if (json.contains("raster") && !options.raster)
        return fail(Text::tr("{0} is not one of {1}", excerpt(json.at("raster").get<std::string>()),
                             joined({rasterMeaningIds.begin(), rasterMeaningIds.end()})));
    constexpr const char* key = "pixels-per-cell";
    if (const double pixels = options.pixelsPerCell.value_or(1);
        !(pixels >= 1 && pixels <= Map::longestSide))
        return fail(Text::tr("{0} must be a number from {1} to {2}, but is {3}", key, 1,
                             Map::longestSide, pixels));
    return options;
}

} // namespace pathscope
