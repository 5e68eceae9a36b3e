#include "ui/commands/CompareCommands.h"

#include "analysis/Queries.h"
#include "ui/Words.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

namespace {

QAction* addCompareMenu(Actions& actions, RunList& runs, const AlgorithmLibrary& library)
{
    QMenu* const menu = actions.addMenu(
        "compare.with",
        {Ui::tr("Compare &With"), Ui::tr("Run another algorithm side by side"), "layout-split"});
    const auto list = [&, menu] {
        menu->clear();
        for (const Algorithm& algorithm : library.algorithms(runs.asked()))
            menu->addAction(menuText(translatedName(algorithm.name)), menu,
                            [&runs, algorithm] { runs.compareWith(algorithm); })
                ->setObjectName("compare.with." + toQt(algorithm.id));
    };
    QObject::connect(&library, &AlgorithmLibrary::changed, menu, list);
    QObject::connect(&runs, &RunList::changed, menu,
                     [&runs, list, listed = runs.asked()]() mutable {
                         if (std::exchange(listed, runs.asked()) != runs.asked())
                             list();
                     });
    return menu->menuAction();
}

void activateNext(RunList& runs)
{
    const std::vector<Track*> tracks = runs.all();
    const std::size_t index = std::ranges::find(tracks, &runs.active()) - tracks.begin();
    runs.activate(tracks[(index + 1) % tracks.size()]->id());
}

void askToRename(QWidget& parent, RunList& runs)
{
    const RunId id = runs.active().id();
    const QString before = runs.active().name();
    const auto name =
        askName(parent, Ui::tr("Rename Run"),
                Ui::tr("Its name in captions, plots and legends, or nothing for its own:"), before);
    if (name && name != before)
        runs.rename(id, name->toStdString());
}

void jumpToDivergence(const RunList& runs, Playback& playback, Notices& notices, Job& job)
{
    std::vector<Track*> others = runs.shown();
    std::erase(others, &runs.active());
    if (others.empty() || !runs.active().run() || !others.front()->run())
        return;
    job.restart(
        [first = runs.active().run(), second = others.front()->run()](const Task& task) {
            return firstDivergence(*first, *second, task);
        },
        [&](std::optional<std::uint64_t> iteration) {
            playback.setAlignsByProgress(false);
            iteration
                ? playback.seekTo(playback.toClock(runs.active(), *iteration))
                : notices.inform(Ui::tr("The two runs expand the same cells in the same order."));
        });
}

} // namespace

CompareCommands::CompareCommands(Actions& actions, RunList& runs, const AlgorithmLibrary& library,
                                 Playback& playback, ViewState& view, Notices& notices)
{
    with = addCompareMenu(actions, runs, library);
    keep = actions.add("compare.keep",
                       {Ui::tr("&Keep This Run"),
                        Ui::tr("Keep a copy of this run, which edits and rebuilds leave alone"),
                        "pin-angle", Qt::CTRL | Qt::Key_K},
                       [&] { runs.keep(runs.active().id()); });
    rename = actions.add("compare.rename", {Ui::tr("Rena&me This Run…"), {}, {}, Qt::Key_F2},
                         [&] { askToRename(actions.window(), runs); });
    next = actions.add("compare.next", {Ui::tr("&Next Run"), {}, {}, Qt::CTRL | Qt::Key_Tab},
                       [&] { activateNext(runs); });
    remove = actions.add("compare.remove", {Ui::tr("&Remove This Run"), {}, "trash3"},
                         [&] { runs.remove(runs.active().id()); });
    difference = actions.addToggle("compare.difference",
                                   {Ui::tr("&Difference"),
                                    Ui::tr("Show the cells that only one of two runs has expanded"),
                                    "subtract", Qt::CTRL | Qt::Key_D},
                                   false, [&](bool isOn) { view.setShowsDifference(isOn); });
    align = actions.addToggle(
        "compare.align",
        {Ui::tr("Align by &Progress"),
         Ui::tr("Keep runs at the same share of their length, not at the same iteration"),
         "percent"},
        false, [&](bool isOn) { playback.setAlignsByProgress(isOn); });
    divergence = actions.add(
        "compare.divergence",
        {Ui::tr("&First Divergence"),
         Ui::tr("Jump to the first iteration in which two runs differ"), "shuffle",
         Qt::CTRL | Qt::Key_J},
        [&, job = std::make_shared<Job>()] { jumpToDivergence(runs, playback, notices, *job); });

    const auto follow = [&, *this] {
        const Track& active = runs.active();
        keep->setEnabled(active.isLive() && active.state() == Track::State::Done);
        remove->setEnabled(runs.all().size() > 1 || !active.isLive());
        for (QAction* action : {difference, align, divergence})
            action->setEnabled(runs.shown().size() > 1 && !playback.plans().isOnShow());
        difference->setChecked(view.showsDifference());
        align->setChecked(playback.alignsByProgress());
    };
    // The clock speaks up after every change to the runs, too.
    QObject::connect(&playback, &Playback::changed, keep, follow);
    QObject::connect(&playback.plans(), &PlanClock::showChanged, keep, follow);
    QObject::connect(&view, &ViewState::styleChanged, keep, follow);
}

} // namespace pathscope
