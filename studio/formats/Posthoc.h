// Search traces of the Posthoc visualiser. Their expressions are never evaluated.
#pragma once

#include "formats/Files.h"
#include "formats/Opened.h"

namespace pathscope {

/// Gives the map under a trace. It is told the terrain settings that the trace was made with, if
/// the trace keeps them.
using MapSource = std::function<Result<Problem>(const std::optional<TerrainSettings>&)>;

/// Reads YAML or JSON of any generation. Without a map, the trace gets an empty grid that fits.
/// The device is reset if the trace turns out not to be one of cells.
/// Its rules are the chosen ones, or else its own, or else its map's.
Result<Opened> openPosthoc(QIODevice& device, const std::string& name,
                           const std::optional<MapSource>& map, const Task& task,
                           RuleChoices chosen = {});

enum class PosthocSyntax { BlockYaml, PlainJson };

/// A version 1.4.0 trace.
Result<> writePosthoc(const RunPointer& run, PosthocSyntax syntax, const ByteSink& sink,
                      const Task& task);

} // namespace pathscope
