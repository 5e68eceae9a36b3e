#include "ui/commands/WalkCommands.h"

#include "grid/Scheduling.h"
#include "ui/Words.h"

namespace pathscope {

namespace {

/// An entry for each time step that has changes: a few before the clock's, and more from it on.
void listChanges(QMenu& menu, Document& document, int now)
{
    constexpr int mostEarlier = 8;
    constexpr int mostListed = 20;
    const auto changes = scheduledChanges(document.problem());
    const auto firstAt = [&](int time) {
        return std::ranges::lower_bound(changes, time, {}, &MapChange::time);
    };
    auto first = firstAt(now);
    for (int count = 0; count < mostEarlier && first != changes.begin(); ++count)
        first = firstAt(std::prev(first)->time);
    for (int count = 0; count < mostListed && first != changes.end(); ++count) {
        const int time = first->time;
        const auto end = firstAt(time + 1);
        const QString text =
            end - first == 1
                ? Ui::tr("At Time Step %1: Cell %2").arg(countText(time), toQt(toText(first->cell)))
                : Ui::tr("At Time Step %1: %2 Cells").arg(countText(time), countText(end - first));
        QAction* const action = menu.addAction(text, &menu, [&document, time] {
            document.edit(Ui::tr("Remove Scheduled Changes"),
                          [time](Problem& problem) { unscheduleAt(problem, time); });
        });
        if (time == now)
            menu.setDefaultAction(action);
        first = end;
    }
}

QAction* addUnscheduleMenu(Actions& actions, Document& document, const Playback& playback)
{
    const QString name = Ui::tr("Remove Scheduled Changes");
    QMenu* const menu = actions.addMenu("walk.unschedule", {name, {}, "trash3"});
    QAction* const all = actions.add("walk.unscheduleAll", {Ui::tr("All of Them")}, [&, name] {
        document.edit(name, [](Problem& problem) { schedule(problem, {}); });
    });
    menu->addAction(all);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&, menu, all] {
        menu->clear();
        listChanges(*menu, document, playback.timeStep());
        fill(*menu, {nullptr, all});
    });
    QObject::connect(&document, &Document::problemChanged, menu, [&document, menu, all] {
        for (QAction* action : {menu->menuAction(), all})
            action->setVisible(!scheduledChanges(document.problem()).empty());
    });
    return menu->menuAction();
}

} // namespace

WalkCommands::WalkCommands(Actions& actions, Document& document, Playback& playback)
{
    using enum Playback::Direction;
    previousMove = actions.add("walk.previousMove",
                               {Ui::tr("Previous Move"), {}, "skip-start", Qt::CTRL | Qt::Key_Up},
                               [&] { playback.stepMove(Backward); });
    nextMove =
        actions.add("walk.nextMove", {Ui::tr("Next Move"), {}, "skip-end", Qt::CTRL | Qt::Key_Down},
                    [&] { playback.stepMove(Forward); });
    previousReplan = actions.add(
        "walk.previousReplan",
        {Ui::tr("Previous Replan"), {}, "skip-backward", Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
        [&] { playback.stepReplan(Backward); });
    nextReplan = actions.add(
        "walk.nextReplan",
        {Ui::tr("Next Replan"), {}, "skip-forward", Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
        [&] { playback.stepReplan(Forward); });
    byMoves = actions.add(
        "walk.byMoves",
        {Ui::tr("Play by Moves"),
         Ui::tr("Play the robot's moves at an even pace, and skip through its searches"), "robot"},
        [&] { playback.setPlaysByMoves(!playback.playsByMoves()); });
    byMoves->setCheckable(true);
    unschedule = addUnscheduleMenu(actions, document, playback);

    const auto follow = [&playback, *this] {
        for (QAction* action : {previousMove, nextMove, previousReplan, nextReplan, byMoves})
            action->setVisible(playback.showsWalk());
        byMoves->setChecked(playback.playsByMoves());
    };
    QObject::connect(&playback, &Playback::changed, byMoves, follow);
}

} // namespace pathscope
