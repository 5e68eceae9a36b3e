#include "ui/commands/AlgorithmCommands.h"

#include "solvers/NewPlugin.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QInputDialog>
#include <QRegularExpression>

namespace pathscope {

namespace {

void newPlugin(QWidget& parent, AlgorithmLibrary& library, Notices& notices)
{
    const auto answer =
        askChoice(parent, Ui::tr("Which language is the new plugin in?"),
                  Ui::tr("Python runs at once. C++ is faster, and needs CMake and a compiler."),
                  {"Python", "C++"});
    if (!answer)
        return;
    const auto language = PluginLanguage(*answer);
    const QString folder =
        askSavePath(parent, Ui::tr("Name the New Plugin's Folder"), "my-search", {});
    if (folder.isEmpty())
        return;
    const auto plugin = createPluginProject(folder.toStdString(), language);
    if (!plugin) {
        notices.complain(toQt(plugin.error().message()));
        return;
    }
    library.addPlugin(toQt(*plugin));
    const auto opener = [](const QString& path) {
        return [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); };
    };
    if (language == PluginLanguage::Python) {
        emit notices.posted(
            {Notice::Level::Information,
             Ui::tr("Edit this file, and it runs again each time that you save it:") + '\n'
                 + toQt(*plugin),
             {{Ui::tr("Copy the Path"),
               [path = toQt(*plugin)] { QGuiApplication::clipboard()->setText(path); }},
              {Ui::tr("Show in Folder"), opener(folder)}}});
        return;
    }
    const QString command = toQt(buildCommandOf(folder.toStdString()));
    emit notices.posted(
        {Notice::Level::Information,
         Ui::tr("Build it, and it runs here, now and after each rebuild:") + '\n' + command,
         {{Ui::tr("Copy the Command"),
           [command] { QGuiApplication::clipboard()->setText(command); }},
          {Ui::tr("Show in Folder"), opener(folder)}}});
}

void chooseInterpreter(QWidget& parent, AlgorithmLibrary& library)
{
    QInputDialog dialog(&parent);
    dialog.setWindowTitle(Ui::tr("Python Interpreter"));
    dialog.setLabelText(
        Ui::tr("A Python of 3.11 or later, or the folder of a virtual environment.\n"
               "If this is empty, it is a .venv beside the plugin, or else python3."));
    dialog.setTextValue(toQt(library.interpreter()));
    if (dialog.exec() == QDialog::Accepted)
        library.setInterpreter(dialog.textValue()
                                   .trimmed()
                                   .replace(QRegularExpression("^~(?=/)"), QDir::homePath())
                                   .toStdString());
}

QComboBox* makeAlgorithmChooser(const AlgorithmLibrary& library, RunList& runs)
{
    QComboBox* const box = makeChoice("algorithm", Ui::tr("Algorithm"), {});
    box->setMinimumContentsLength(19);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFocusPolicy(Qt::TabFocus);
    const auto listed = std::make_shared<std::vector<Algorithm>>();
    const auto refresh = [&, box, listed] {
        *listed = library.algorithms(runs.asked());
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
            if (!document.problem().start && !document.problem().hasAgents())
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
                        if (const QString path = askOpenPath(
                                actions.window(), Ui::tr("Load Plugin"),
                                {Ui::tr("Plugins (*.py *.so)"), Ui::tr("All files (*)")});
                            !path.isEmpty())
                            library.addPlugin(path);
                    });
    addProgram = actions.add(
        "algorithm.program",
        {Ui::tr("&Add a Program…"), Ui::tr("Use a program in any language as an algorithm")}, [&] {
            if (const QString command =
                    askText(actions.window(), Ui::tr("Add a Program"),
                            runs.asked() == Algorithm::Asked::Plan
                                ? Ui::tr("Its command, to which the map, the scenario and the "
                                         "number of agents are added:")
                                : Ui::tr("Its command, to which the maze's path is added:"));
                !command.isEmpty())
                library.addProgram(command);
        });
    create =
        actions.add("algorithm.new",
                    {Ui::tr("&New Plugin…"), Ui::tr("Start a plugin project from a working A*")},
                    [&] { newPlugin(actions.window(), library, notices); });
    interpreter = actions.add(
        "algorithm.interpreter",
        {Ui::tr("Python &Interpreter…"), Ui::tr("Choose the Python that runs .py plugins")},
        [&] { chooseInterpreter(actions.window(), library); });
    manage = actions.add("algorithm.manage", {Ui::tr("&Manage Plugins…")},
                         [&, waysToAdd = QList{load, addProgram}] {
                             managePlugins(actions.window(), library, waysToAdd);
                         });
}

} // namespace pathscope
