// The settings that a project remembers: those that do not follow from what is on the screen.
#pragma once

#include "exporter/ExportSettings.h"

#include <QJsonObject>

namespace pathscope {

QJsonObject describeChoices(const ExportSettings& settings);
/// Choices that are missing, or that no export could have, change nothing.
ExportSettings withChoices(const ExportSettings& settings, const QJsonObject& choices);

} // namespace pathscope
