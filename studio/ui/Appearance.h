#pragma once

#include "render/Theme.h"

namespace pathscope {

inline constexpr QRgb faultRed = 0xE5484D;

/// Gives the whole application the colours that go with a scene's theme.
void applyAppearance(const Theme& theme);

QString themeName(const Theme& theme);

/// Installs the translations for the language in the settings, or else the system's. Call it before
/// any window or thread exists.
void installTranslations();

} // namespace pathscope
