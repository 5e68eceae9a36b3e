// A run's route in the forms that a GIS or a GPS receiver reads.
#pragma once

#include "base/ByteStream.h"
#include "trace/Run.h"

namespace pathscope {

Result<> writeRouteCsv(const Run& run, const ByteSink& sink);
Result<> writeRouteGeoJson(const Run& run, const ByteSink& sink);
Result<> writeRouteGpx(const Run& run, const ByteSink& sink);

} // namespace pathscope
