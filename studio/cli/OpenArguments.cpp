#include "base/Strings.h"
#include "cli/Arguments.h"

namespace pathscope::cli {

void defineOpenArguments(CLI::App& app, OpenOptions& options)
{
    addOption(
        app, "--raster", "walls|height|cost",
        "What the values of a raster or picture are (default: walls for a drawing, else height)",
        [&](const std::string& text) {
            options.raster = rasterMeaningOf(lowered(text));
            return options.raster ? Result<>() : fail("it is walls, height or cost");
        });
    addOption(app, "--pixels-per-cell", "N|auto",
              "In a picture of walls (default: 1); auto finds a maze's lattice",
              [&](const std::string& text) {
                  options.pixelsPerCell = parseNumber<double>(text);
                  const double pixels = options.pixelsPerCell.value_or(0);
                  return lowered(text) == "auto" || (pixels >= 1 && pixels <= Map::longestSide)
                             ? Result<>()
                             : fail("it is auto, or a number of pixels from 1");
              });
    addOption(app, "--robot-radius", "M", "On a ROS map, keep this far from occupied cells",
              [&](const std::string& text) {
                  options.robotRadius = parseNumber<double>(text).value_or(-1);
                  return options.robotRadius >= 0 ? Result<>() : fail("it is 0 or more metres");
              });
    addOption(app, "--unknown", "blocked|free", "A ROS map's unknown cells (default: blocked)",
              [&](const std::string& text) {
                  options.isUnknownFree = lowered(text) == "free";
                  return options.isUnknownFree || lowered(text) == "blocked"
                             ? Result<>()
                             : fail("it is blocked or free");
              });
}

} // namespace pathscope::cli
