#include "host/NewPlugin.h"
#include "ui/commands/Commands.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

namespace pathscope {

namespace {

void newPlugin(Studio& studio)
{
    const QString folder =
        askSavePath(studio.window, Ui::tr("Name the New Plugin's Folder"), "my-search", {});
    if (folder.isEmpty())
        return;
    const auto plugin = createPluginProject(folder.toStdString());
    if (!plugin) {
        studio.notices.complain(toQt(plugin.error().message()));
        return;
    }
    studio.library.addPlugin(toQt(*plugin));
    const QString command = toQt(buildCommandOf(folder.toStdString()));
    emit studio.notices.posted(
        {Notice::Level::Information,
         Ui::tr("Build it, and it runs here, now and after each rebuild:") + '\n' + command,
         {{Ui::tr("Copy the Command"),
           [command] { QGuiApplication::clipboard()->setText(command); }},
          {Ui::tr("Show in Folder"),
           [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}}});
}

/// A failed run must be noticed even where the Search panel is hidden.
void announceFailures(Studio& studio)
{
    const auto announce = [&studio, announced = std::weak_ptr<const Run>()]() mutable {
        const Track& track = studio.document.runs().active();
        const auto outcome = track.run() && track.isLive() ? track.run()->outcome() : nullptr;
        if (outcome
            && (outcome->status == Status::Crashed || outcome->status == Status::InvalidPath)
            && announced.lock() != track.run()) {
            announced = track.run();
            emit studio.notices.posted({Notice::Level::Problem, toQt(outcome->message), {}, true});
        }
    };
    QObject::connect(&studio.document.runs(), &RunList::runChanged, &studio, announce);
    QObject::connect(
        &studio.document.runs(), &RunList::checkFailed, &studio, [&studio](const QString& cause) {
            emit studio.notices.posted({Notice::Level::Problem,
                                        Ui::tr("This run could not be checked: %1").arg(cause),
                                        {},
                                        true});
        });
}

} // namespace

QWidget* makeAlgorithmChooser(Studio& studio)
{
    QComboBox* const box = makeChoice("algorithm", Ui::tr("Algorithm"), {});
    box->setMinimumContentsLength(19);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFocusPolicy(Qt::TabFocus);
    const auto listed = std::make_shared<std::vector<Algorithm>>();
    const auto refresh = [&studio, box, listed] {
        *listed = studio.library.algorithms();
        std::ranges::stable_sort(*listed, {}, [](const Algorithm& algorithm) {
            return translatedName(algorithm.name).toLower();
        });
        const Track& track = studio.document.runs().active();
        box->clear();
        box->setPlaceholderText(track.algorithm() ? translatedName(track.algorithm()->name)
                                                  : Ui::tr("Choose an algorithm"));
        for (const Algorithm& algorithm : *listed) {
            box->addItem(translatedName(algorithm.name), toQt(algorithm.id));
            box->setItemData(box->count() - 1, plainTip(translatedName(algorithm.summary)),
                             Qt::ToolTipRole);
            if (track.algorithm() && track.algorithm()->source() == algorithm.source())
                box->setCurrentIndex(box->count() - 1);
        }
    };
    QObject::connect(&studio.library, &AlgorithmLibrary::changed, box, refresh);
    QObject::connect(&studio.document.runs(), &RunList::changed, box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [&studio, listed](int index) {
        studio.document.runs().choose(Algorithm(listed->at(index)));
    });
    studio.actions.add(
        "algorithm.choose",
        {Ui::tr("&Choose…"), Ui::tr("Choose an algorithm"), {}, Qt::CTRL | Qt::Key_L},
        [box] { box->showPopup(); });
    return box;
}

void addAlgorithmCommands(Studio& studio)
{
    Actions& actions = studio.actions;
    Document& document = studio.document;
    actions.add("algorithm.run", {Ui::tr("&Run"), Ui::tr("Search the map"), "play", Qt::Key_F5},
                [&studio] {
                    if (!studio.document.problem().start)
                        studio.document.editInBackground(
                            Ui::tr("Move Start"), [](Problem& problem) { problem.suggestEnds(); });
                    studio.scheduler.search();
                    studio.playback.seekToEnd();
                });
    QAction* const stop =
        actions.add("algorithm.stop",
                    {Ui::tr("&Stop"), Ui::tr("Stop the search, and keep its events"), "stop",
                     Qt::SHIFT | Qt::Key_F5},
                    [&studio] { studio.scheduler.stop(); });
    QAction* const live = actions.addToggle(
        "algorithm.live",
        {Ui::tr("&Live"), Ui::tr("Search again after every edit"), "lightning-charge"},
        studio.scheduler.isLive(), [&studio](bool isOn) { studio.scheduler.setLive(isOn); });
    QObject::connect(&studio.scheduler, &Scheduler::liveChanged, live, &QAction::setChecked);
    actions.add("algorithm.load",
                {Ui::tr("Load &Plugin…"), {}, "puzzle", Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                [&studio] {
                    if (const QString path =
                            askOpenPath(studio.window, Ui::tr("Load Plugin"),
                                        {Ui::tr("Plugins (*.so)"), Ui::tr("All files (*)")});
                        !path.isEmpty())
                        studio.library.addPlugin(path);
                });
    actions.add(
        "algorithm.program",
        {Ui::tr("&Add a Program…"), Ui::tr("Use a program in any language as an algorithm")},
        [&studio] {
            if (const QString command =
                    askText(studio.window, Ui::tr("Add a Program"),
                            Ui::tr("Its command, to which the maze's path is added:"));
                !command.isEmpty())
                studio.library.addProgram(command);
        });
    actions.add("algorithm.new",
                {Ui::tr("&New Plugin…"), Ui::tr("Start a plugin project from a working A*")},
                [&studio] { newPlugin(studio); });
    actions.add("algorithm.manage", {Ui::tr("&Manage Plugins…")},
                [&studio] { managePlugins(studio); });

    const auto enable = [&document, stop] {
        stop->setEnabled(std::ranges::any_of(document.runs().all(), &Track::isSearching));
    };
    QObject::connect(&document.runs(), &RunList::runChanged, stop, enable);
    QObject::connect(&document.runs(), &RunList::changed, stop, enable);
    announceFailures(studio);
}

} // namespace pathscope
