// A video as numbered PNG files in a folder.
#pragma once

#include "base/Task.h"
#include "formats/OutputChecks.h"

#include <QImage>

namespace pathscope {

/// As checkOutputs(), for a folder that need not exist yet and the frames that it may hold.
Result<> checkFrameFolder(const std::string& folder, const Paths& inputs);

/// Draws the frames in order, and encodes `batch` at once. They replace any earlier frames only
/// once all are there.
Result<> writeFrameFolder(const std::string& folder, std::int64_t count, int batch,
                          const std::function<QImage(std::int64_t frame)>& draw, const Task& task);

} // namespace pathscope
