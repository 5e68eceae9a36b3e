// Each shows a dialog, and does what the user then asks for.
#pragma once

#include "exporter/ExportSettings.h"
#include "ui/Studio.h"

namespace pathscope {

void askNewMap(Studio& studio);
void askResize(Studio& studio);
void askGenerate(Studio& studio);
void editCostTable(Studio& studio);
void askBenchmark(Studio& studio, const QStringList& scenarios);
void managePlugins(Studio& studio);
void showHelp(Studio& studio);
void showAbout(Studio& studio);

/// `partInView` is what "the current view" means.
void askExport(Studio& studio, MediaFormat format, std::optional<QRectF> partInView);

/// Plays a video in a window of its own. It says so if Qt Multimedia cannot.
void playVideo(Studio& studio, const QString& path);

} // namespace pathscope
