// A plot in an experiment's file. Its keys are the options of the command `plot`.
#pragma once

#include "base/Json.h"
#include "bench/Experiment.h"

namespace pathscope {

/// Only what differs from the defaults.
Json toJson(const Report::Plot& plot);
Result<Report::Plot> plotFromJson(const Json& json);

} // namespace pathscope
