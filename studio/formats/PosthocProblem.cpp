#include "formats/PosthocProblem.h"

#include "grid/GridJson.h"
#include "grid/SearchGrid.h"

#include <xxhash.h>

namespace pathscope {

namespace {

/// Of what a search can tell, so that a map has the same one in any format.
std::string fingerprintOf(const Map& map)
{
    const CostModel model(map, {});
    std::vector<std::array<double, 3>> row(map.width());
    XXH64_hash_t hash = 0;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const Site site = model.site({x, y});
            row[x] = {site.ground, site.height, double(site.bits)};
        }
        hash = XXH3_64bits_withSeed(row.data(), std::span(row).size_bytes(), hash);
    }
    return fmt::format("xxh3-{:016x}", hash);
}

} // namespace

PosthocProblem PosthocProblem::of(const Run& run)
{
    const Map& map = run.problem().map;
    const Rules rules = run.problem().rules;
    return {.size = {map.width(), map.height()},
            .rules = rules,
            .hasWeights = run.lacksCosts() || (featuresOf(map, rules) & PATHSCOPE_WEIGHTS) != 0,
            .terrain = map.terrain,
            .fingerprint = run.lacksMap() ? "" : fingerprintOf(map)};
}

Result<PosthocProblem> PosthocProblem::fromJson(const Json& json)
{
    PATHSCOPE_TRY(Map::checkSize(json.at("width"), json.at("height")));
    PosthocProblem problem{.size = {json.at("width"), json.at("height")},
                           .rules = {json.at("diagonals"), json.at("cutsCorners")},
                           .hasWeights = json.at("hasWeights"),
                           .fingerprint = json.at("fingerprint")};
    if (json.contains("terrain"))
        PATHSCOPE_TRY(terrainFromJson(json.at("terrain")).map([&](const TerrainSettings& terrain) {
            problem.terrain = terrain;
        }));
    return problem;
}

Json PosthocProblem::toJson() const
{
    Json json{{"width", size.x},
              {"height", size.y},
              {"diagonals", rules.diagonals},
              {"cutsCorners", rules.cutsCorners},
              {"hasWeights", hasWeights},
              {"fingerprint", fingerprint}};
    if (terrain)
        json["terrain"] = pathscope::toJson(*terrain);
    return json;
}

bool PosthocProblem::mayBeOf(const Map& map) const
{
    return fingerprint.empty() || fingerprint == fingerprintOf(map);
}

} // namespace pathscope
