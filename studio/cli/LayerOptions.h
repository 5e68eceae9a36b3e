// The options of a picture that may name a run's own fields and layers.
#pragma once

#include "cli/Command.h"
#include "render/Scene.h"

namespace pathscope::cli {

/// --heat, --hide and --layer-colour.
void defineLayerOptions(CLI::App& app, SceneStyle& style);

/// Refuses a name that none of the runs has.
Result<> checkLayerOptions(const SceneStyle& style, const std::vector<RunPointer>& runs,
                           const Task& task);

} // namespace pathscope::cli
