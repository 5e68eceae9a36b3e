#pragma once

#include "platform/Installation.h"

namespace pathscope {

/// The window, as a module: Qt Widgets, Multimedia and QCustomPlot would slow the start of every
/// command.
class WindowModule
{
public:
    static Result<WindowModule*> load() { return loadModule<WindowModule>("window"); }

    virtual ~WindowModule() = default;
    /// The arguments are Qt's own, and files to open. Returns the exit status.
    virtual int run(int argc, char** argv) = 0;
};

} // namespace pathscope
