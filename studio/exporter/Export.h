// Videos and figures. These block, and are safe on any thread.
#pragma once

#include "exporter/ExportSettings.h"

#include <QImage>

namespace pathscope {

/// Writes the file, or the folder of frames, whole or not at all. Returns what was asked for
/// and is left out, and why.
Result<std::vector<std::string>> exportMedia(const std::vector<RunPointer>& runs,
                                             const ExportSettings& settings,
                                             const std::string& path, const Task& task);

/// The picture that a PNG figure with these settings holds.
Result<QImage> renderFigure(const std::vector<RunPointer>& runs, const ExportSettings& settings,
                            const Task& task);

/// From a few frames that are really encoded.
Result<std::int64_t> estimateBytes(const std::vector<RunPointer>& runs,
                                   const ExportSettings& settings, const Task& task);

} // namespace pathscope
