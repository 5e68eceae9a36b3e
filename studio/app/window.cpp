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
        QApplication::setOrganizationName("pathscope");
        QApplication::setApplicationName("pathscope");
        QApplication::setDesktopFileName("pathscope");
        installTranslations();
        const int status = showWindow();
        // Cancelled work ends its child processes and removes its files.
        jobPool().waitForDone();
        return status;
    }

private:
    static int showWindow()
    {
        MainWindow window;
        window.show();
        QTimer::singleShot(0, &window, [&studio = window.studio()] {
            studio.opening.startUp(studio.recovery, QApplication::arguments().mid(1));
        });
        return QApplication::exec();
    }
};

} // namespace

} // namespace pathscope

PATHSCOPE_MODULE(pathscope::WindowModule, pathscope::StudioWindow)
