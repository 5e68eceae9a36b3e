#include "ui/commands/AlgorithmCommands.h"

#include "solvers/NewPlugin.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

namespace pathscope {

namespace {

void newPlugin(QWidget& parent, AlgorithmLibrary& library, Notices& notices)
{
    const QString folder =
        askSavePath(parent, Ui::tr("Name the New Plugin's Folder"), "my-search", {});
    if (folder.isEmpty())
        return;
    const auto plugin = createPluginProject(folder.toStdString());
    if (!plugin) {
        notices.complain(toQt(plugin.error().message()));
        return;
    }
    library.addPlugin(toQt(*plugin));
    const QString command = toQt(buildCommandOf(folder.toStdString()));
    emit notices.posted(
        {Notice::Level::Information,
         Ui::tr("Build it, and it runs here, now and after each rebuild:") + '\n' + command,
         {{Ui::tr("Copy the Command"),
           [command] { QGuiApplication::clipboard()->setText(command); }},
          {Ui::tr("Show in Folder"),
           [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}}});
}

QComboBox* makeAlgorithmChooser(const AlgorithmLibrary& library, RunList& runs)
{
    QComboBox* const box = makeChoice("algorithm", Ui::tr("Algorithm"), {});
    box->setMinimumContentsLength(19);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFocusPolicy(Qt::TabFocus);
    const auto listed = std::make_shared<std::vector<Algorithm>>();
    const auto refresh = [&, box, listed] {
        *listed = library.algorithms();
        std::ranges::stable_sort(*listed, {}, [](const Algorithm& algorithm) {
            return translatedName(algorithm.name).toLower();
        });
        const Track& track = runs.active();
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
    QObject::connect(&library, &AlgorithmLibrary::changed, box, refresh);
    QObject::connect(&runs, &RunList::changed, box, refresh);
    QObject::connect(box, &QComboBox::activated, box,
                     [&, listed](int index) { runs.choose(Algorithm(listed->at(index))); });
    return box;
}

} // namespace

SearchCommands::SearchCommands(Actions& actions, Document& document, Scheduler& scheduler,
                               Playback& playback)
{
    run = actions.add(
        "algorithm.run", {Ui::tr("&Run"), Ui::tr("Search the map"), "play", Qt::Key_F5}, [&] {
            if (!document.problem().start)
                document.editInBackground(Ui::tr("Move Start"),
                                          [](Problem& problem) { problem.suggestEnds(); });
            scheduler.search();
            playback.seekToEnd();
        });
    stop = actions.add("algorithm.stop",
                       {Ui::tr("&Stop"), Ui::tr("Stop the search, and keep its events"), "stop",
                        Qt::SHIFT | Qt::Key_F5},
                       [&] { scheduler.stop(); });
    live = actions.addToggle(
        "algorithm.live",
        {Ui::tr("&Live"), Ui::tr("Search again after every edit"), "lightning-charge"},
        scheduler.isLive(), [&](bool isOn) { scheduler.setLive(isOn); });
    QObject::connect(&scheduler, &Scheduler::liveChanged, live, &QAction::setChecked);
    QObject::connect(&playback, &Playback::changed, stop, [&document, action = stop] {
        action->setEnabled(std::ranges::any_of(document.runs().all(), &Track::isSearching));
    });
}

PluginCommands::PluginCommands(Actions& actions, AlgorithmLibrary& library, RunList& runs,
                               Notices& notices)
{
    QComboBox* const box = makeAlgorithmChooser(library, runs);
    chooser = box;
    choose =
        actions.add("algorithm.choose",
                    {Ui::tr("&Choose…"), Ui::tr("Choose an algorithm"), {}, Qt::CTRL | Qt::Key_L},
                    [box] { box->showPopup(); });
    load =
        actions.add("algorithm.load",
                    {Ui::tr("Load &Plugin…"), {}, "puzzle", Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [&] {
                        if (const QString path =
                                askOpenPath(actions.window(), Ui::tr("Load Plugin"),
                                            {Ui::tr("Plugins (*.so)"), Ui::tr("All files (*)")});
                            !path.isEmpty())
                            library.addPlugin(path);
                    });
    addProgram = actions.add(
        "algorithm.program",
        {Ui::tr("&Add a Program…"), Ui::tr("Use a program in any language as an algorithm")}, [&] {
            if (const QString command =
                    askText(actions.window(), Ui::tr("Add a Program"),
                            Ui::tr("Its command, to which the maze's path is added:"));
                !command.isEmpty())
                library.addProgram(command);
        });
    create =
        actions.add("algorithm.new",
                    {Ui::tr("&New Plugin…"), Ui::tr("Start a plugin project from a working A*")},
                    [&] { newPlugin(actions.window(), library, notices); });
    manage = actions.add("algorithm.manage", {Ui::tr("&Manage Plugins…")},
                         [&, waysToAdd = QList{load, addProgram}] {
                             managePlugins(actions.window(), library, waysToAdd);
                         });
}

} // namespace pathscope
