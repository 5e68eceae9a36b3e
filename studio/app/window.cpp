#include "formats/FileNames.h"
#include "ui/Appearance.h"
#include "ui/MainWindow.h"
#include "ui/WindowModule.h"

#include <QApplication>

namespace pathscope {

namespace {

class StudioWindow : public WindowModule
{
public:
    int run(int argc, char** argv) override
    {
        const QApplication application(argc, argv);
        // Qt has taken out its own options. Its list would lose names that are not UTF-8.
        QStringList paths;
        std::transform(argv + 1, argv + argc, std::back_inserter(paths), pathToQt);
        QApplication::setOrganizationName("pathscope");
        QApplication::setApplicationName("pathscope");
        QApplication::setDesktopFileName("pathscope");
        installTranslations();
        const int status = showWindow(paths);
        // Cancelled work ends its child processes and removes its files.
        jobPool().waitForDone();
        return status;
    }

private:
    static int showWindow(const QStringList& paths)
    {
        MainWindow window;
        window.show();
        QTimer::singleShot(0, &window, [&studio = window.studio(), &paths] {
            studio.opening.startUp(studio.recovery, paths);
        });
        return QApplication::exec();
    }
};

} // namespace

} // namespace pathscope

PATHSCOPE_MODULE(pathscope::WindowModule, pathscope::StudioWindow)
