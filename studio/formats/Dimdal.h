// The terrain files of dimdal-pathfinder: a config.json, and a .mem file of two bytes a cell.
#pragma once

#include "formats/Files.h"
#include "grid/Problem.h"

namespace pathscope {

struct DimdalConfig
{
    Profile profile;
    double heightScale = 1;
    /// Paths relative to the config. Any may be empty.
    std::string cells;
    std::string heightmap;
    std::string bounds;
};

Result<DimdalConfig> parseDimdalConfig(std::string_view text);
Result<DimdalConfig> readDimdalConfig(const std::string& path);

/// The config that describes a .mem file: NAME.mem.json, or a config.json beside or above it that
/// names it.
std::optional<std::string> findDimdalConfig(const std::string& cellsPath);

Result<Map> decodeDimdalCells(std::string_view bytes, const DimdalConfig& config);
Result<Map> readDimdalCells(const std::string& path, const DimdalConfig& config);

/// Places a terrain at the longitudes and latitudes of a GeoJSON file. Steps stay 1 long.
Result<> applyDimdalBounds(Terrain& terrain, const std::string& boundsPath);

/// The contents of the two files.
struct DimdalFiles
{
    std::string config;
    std::string cells;
};

/// The terrain must be square.
Result<DimdalFiles> encodeDimdal(const Map& map, const std::string& cellsPath);
/// Replaces both files, or neither.
Result<> writeDimdal(const Map& map, const std::string& configPath, const std::string& cellsPath);

} // namespace pathscope
