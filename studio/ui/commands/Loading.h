// Reads files into the document, in the background.
#pragma once

#include "host/Opening.h"
#include "ui/Studio.h"

namespace pathscope {

using Sequel = std::function<void()>;

QStringList openFilters();
/// Replaces the document, without asking.
void loadDocument(Studio& studio, const QString& path, const OpenOptions& options, bool isOwnFile,
                  const Sequel& then = {});
void loadSample(Studio& studio, const QString& name, const Sequel& then = {});
/// Adds a file's runs to the list. A trace is laid over the open map.
void addRunsFrom(Studio& studio, const QString& path);
void addToTerrain(Studio& studio, const QString& name, const TerrainOptions& options);

} // namespace pathscope
