// SPDX-License-Identifier: MIT
// Words that are data, such as the names, layers and notes of bundled plugins.
#pragma once

#include "base/Text.h"

namespace pathscope {

/// Null, the default, leaves them in English. Set it before any thread starts.
inline Text::Translator nameTranslator = nullptr;

/// In the user's language, if it is one of ours, and otherwise unchanged. It may have numbers in
/// it, as in "Round 2", or parameters after it, as in "Breadth-first (seed=2)".
std::string localName(const std::string& text);

} // namespace pathscope
