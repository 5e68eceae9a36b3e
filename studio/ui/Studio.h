#pragma once

#include "document/Benchmark.h"
#include "document/Playback.h"
#include "document/Scheduler.h"
#include "ui/Actions.h"
#include "ui/ViewState.h"
#include "ui/files/OpenFlow.h"

namespace pathscope {

/// What the parts of one window share.
class Studio : public QObject
{
    Q_OBJECT

public:
    explicit Studio(QWidget& owner);

    QWidget& window;
    Actions actions;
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
    ViewState view{document};
    SaveFlow saving{window, document, saver, activities, notices};
    OpenFlow opening{window, document, loader, saver, saving, activities, notices};

signals:
    /// Asks the window to bring a dock to the front, by its object name.
    void panelWanted(const QString& name);
};

} // namespace pathscope
