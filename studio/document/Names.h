#pragma once

#include <QString>

namespace pathscope {

/// Translates the words of bundled plugins, profiles and generators. Others come back unchanged.
QString translatedName(const std::string& text);

} // namespace pathscope
