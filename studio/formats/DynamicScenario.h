// The scenarios of GPPC's dynamic track: queries on a map that patches change between them.
#pragma once

#include "formats/Scenario.h"

#include <functional>

namespace pathscope {

/// A map that begins wholly open, and the rectangles that are laid on it one after another. Its
/// epoch is how many have been.
struct MapHistory
{
    struct Piece
    {
        Point size;
        std::vector<Tile> tiles; ///< row after row
    };

    struct Placement
    {
        std::size_t piece = 0;
        Point corner; ///< the top left
    };

    Point size;
    std::vector<Piece> pieces;
    std::vector<Placement> placements;

    /// Takes a map of one epoch on to a later one.
    void advance(Map& map, std::size_t from, std::size_t to) const;
};

struct DynamicScenario
{
    struct Query
    {
        ScenarioRow row;
        std::size_t epoch = 0;
    };

    /// That all the placements together may cover, since one short line can repaint a whole map.
    static constexpr std::uint64_t mostPatchedCells = 10'000'000'000;
    static constexpr std::size_t mostCommands = 10'000'000;

    MapHistory history;
    std::vector<Query> queries;
    std::string patchFile;
};

/// By its first words. Moving AI's scenarios have the same extension.
bool isDynamicScenario(LineReader lines);

/// Is given the name that the scenario has for its file of patches.
using PatchOpener = std::function<Result<LineReader>(const std::string& name)>;

/// Fails at any command that it cannot read, since all later maps depend on it.
Result<DynamicScenario> readDynamicScenario(LineReader& lines, const PatchOpener& openPatches);
Result<DynamicScenario> openDynamicScenario(const std::string& path);

} // namespace pathscope
