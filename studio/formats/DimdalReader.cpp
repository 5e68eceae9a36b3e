#include "formats/Dimdal.h"
#include "formats/TextFile.h"
#include "grid/GridJson.h"

#include <filesystem>

namespace pathscope {

namespace {

constexpr std::int64_t mostConfigBytes = 16 << 20;

Result<DimdalConfig> configFrom(const Json& original)
{
    const Json json = withLowerCaseKeys(original);
    DimdalConfig config{.profile = {.name = "Dimdal",
                                    .roads = readyProfiles().front().roads,
                                    .maxHeightDiff = costFromJson(json.at("maxheightdiff")),
                                    .climbCost = 0},
                        .heightScale = costFromJson(json.at("heightscalefactor")),
                        .cells = json.value("meminit", ""),
                        .heightmap = json.value("heightmap", ""),
                        .bounds = json.value("bounds", "")};
    if (!(config.heightScale > 0 && config.heightScale < 1e30))
        return fail(Text::tr("heightScaleFactor must be more than 0"));

    const Json& table = json.at("terrainlut");
    const std::vector<std::string> names = table.value("class", std::vector<std::string>());
    const Json colours =
        json.value("terraincolorlut", Json::object()).value("color", Json::array());
    for (const Json& cost : table.at("cost")) {
        const std::size_t index = config.profile.cover.size();
        const bool isLast = index + 1 == table.at("cost").size();
        GroundClass kind{.name = index < names.size()
                                     ? names[index]
                                     : (isLast ? "open ground" : fmt::format("class {}", index)),
                         .cost = costFromJson(cost)};
        kind.colour = colourFromJson(index < colours.size() ? colours[index] : Json(),
                                     std::isinf(kind.cost) ? 0x8FBFE0 : kind.colour);
        config.profile.cover.push_back(kind);
    }
    for (std::size_t index = 0; index < config.profile.roads.size(); ++index) {
        GroundClass& road = config.profile.roads[index];
        road.cost = costFromJson(json.at("roadlut").at("cost").at(index));
        road.tags = json.at("roadlut").value(road.name, road.tags);
    }
    PATHSCOPE_TRY(config.profile.validate());
    return config;
}

void growBounds(const Json& json, Extent& least, Extent& most)
{
    if (json.is_array() && json.size() >= 2 && json[0].is_number() && json[1].is_number()) {
        least = {std::min<double>(least.x, json[0]), std::min<double>(least.y, json[1])};
        most = {std::max<double>(most.x, json[0]), std::max<double>(most.y, json[1])};
    } else if (json.is_structured()) {
        for (const auto& [key, value] : json.items()) {
            if (key != "properties")
                growBounds(value, least, most);
        }
    }
}

} // namespace

Result<DimdalConfig> parseDimdalConfig(std::string_view text)
{
    return readJson(text, configFrom);
}

Result<DimdalConfig> readDimdalConfig(const std::string& path)
{
    return inFile(path, readWholeText(path, mostConfigBytes).and_then(parseDimdalConfig));
}

std::optional<std::string> findDimdalConfig(const std::string& cellsPath)
{
    const std::string folder = std::filesystem::path(absolutePathOf(cellsPath)).parent_path();
    if (isFile(cellsPath + ".json"))
        return cellsPath + ".json";
    for (const std::string& path : {folder + "/config.json", folder + "/../config.json"}) {
        const auto config = readDimdalConfig(path);
        const auto named = config ? fileNamedBy(path, config->cells) : std::nullopt;
        if (std::error_code ignored;
            named && std::filesystem::equivalent(*named, cellsPath, ignored))
            return path;
    }
    return std::nullopt;
}

Result<Map> decodeDimdalCells(std::string_view bytes, const DimdalConfig& config)
{
    const auto side = std::llround(std::sqrt(double(bytes.size()) / 2));
    if (2 * side * side != std::ssize(bytes))
        return fail(Text::tr("{0} bytes are not a square of two-byte cells", bytes.size()));
    PATHSCOPE_TRY(Map::checkSize(side, side));
    Map map{int(side), int(side)};
    Terrain& terrain = map.terrain.emplace(
        map.width(), map.height(),
        TerrainSettings{.profile = config.profile, .heightStep = config.heightScale});
    for (std::size_t index = 0; index < bytes.size() / 2; ++index) {
        const Point point{int(index % side), int(index / side)};
        const auto bits = std::uint8_t(bytes[2 * index]);
        if ((bits & 15U) >= config.profile.cover.size())
            return fail(Text::tr("the cell {0} has class {1}, but only {2} classes have a cost",
                                 toText(point), bits & 15, config.profile.cover.size()));
        terrain.cover.set(point, bits & 15);
        terrain.roads.set(point, Road(bits >> 4 & 3));
        terrain.sight.set(point, bits >> 6);
        terrain.heights.set(point, float(std::uint8_t(bytes[2 * index + 1]) * config.heightScale));
    }
    return map;
}

Result<Map> readDimdalCells(const std::string& path, const DimdalConfig& config)
{
    const auto bytes = readWholeFile(path, std::int64_t{2} * Map::longestSide * Map::longestSide);
    PATHSCOPE_TRY(bytes);
    return inFile(path, decodeDimdalCells(*bytes, config));
}

Result<> applyDimdalBounds(Terrain& terrain, const std::string& boundsPath)
{
    const auto text = readWholeText(boundsPath, mostConfigBytes);
    PATHSCOPE_TRY(text);
    return inFile(boundsPath, readJson(*text, [&](const Json& json) -> Result<> {
                      Extent least{infiniteCost, infiniteCost};
                      Extent most{-infiniteCost, -infiniteCost};
                      growBounds(json, least, most);
                      if (!(least.x < most.x && least.y < most.y))
                          return fail(Text::tr("the bounds enclose no area"));
                      terrain.georeference = {
                          .transform = {{least.x, (most.x - least.x) / terrain.heights.width(), 0,
                                         most.y, 0, (least.y - most.y) / terrain.heights.height()}},
                          .coordinateSystem = std::string(Georeference::longitudeAndLatitude)};
                      return {};
                  }));
}

} // namespace pathscope
