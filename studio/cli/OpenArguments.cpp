#include "base/Strings.h"
#include "cli/Arguments.h"

namespace pathscope::cli {

void defineOpenArguments(CLI::App& app, OpenOptions& options)
{
    addOption(app, "--raster", "height|cost", "What a raster's values are (default: height)",
              [&](const std::string& text) {
                  options.rasterIsCost = lowered(text) == "cost";
                  return options.rasterIsCost || lowered(text) == "height"
                             ? Result<>()
                             : fail("it is height or cost");
              });
}

} // namespace pathscope::cli
