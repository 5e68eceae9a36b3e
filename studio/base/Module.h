// SPDX-License-Identifier: MIT
// GDAL and FFmpeg take tens of milliseconds to load, so the code that uses each is a module of its
// own, loaded when first needed.
#pragma once

#include "base/Text.h"

namespace pathscope {

/// A module's one exported function. It returns an object that lives for good.
using ModuleEntry = void* (*)(Text::Translator translator);

} // namespace pathscope

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PATHSCOPE_MODULE(Interface, Implementation)                                                \
    extern "C" __attribute__((visibility("default"))) void* pathscope_module(                      \
        pathscope::Text::Translator translator)                                                    \
    {                                                                                              \
        pathscope::Text::translator = translator;                                                  \
        static Implementation implementation;                                                      \
        return static_cast<Interface*>(&implementation);                                           \
    }
// NOLINTEND(bugprone-macro-parentheses)
