#pragma once

#include "formats/PosthocText.h"

namespace pathscope {

/// Adds the views and the pivot under which Posthoc draws what the run has, and no others.
void addViewsOf(const Run& run, PosthocText& text);

} // namespace pathscope
