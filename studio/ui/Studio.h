#pragma once

#include "document/Benchmark.h"
#include "document/Playback.h"
#include "document/Scheduler.h"
#include "ui/ViewState.h"
#include "ui/files/ExportFlow.h"
#include "ui/files/OpenFlow.h"

namespace pathscope {

/// All that one window holds besides its widgets, wired together. Only the main window sees the
/// whole, and gives each of its parts what that part uses.
struct Studio
{
    /// Questions are asked over `window`.
    explicit Studio(QWidget& window);

    Notices notices;
    Activities activities;
    AlgorithmLibrary library;
    Document document{activities};
    Scheduler scheduler;
    Loader loader{document, activities};
    Saver saver{document, loader, activities};
    Recovery recovery{document, saver};
    Playback playback{document};
    Benchmark benchmark{activities, library};
    ViewState view{document, playback.plans()};
    SaveFlow saving;
    OpenFlow opening;
    ExportFlow exporting;
};

} // namespace pathscope
