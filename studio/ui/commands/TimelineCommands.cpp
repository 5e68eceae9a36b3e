#include "ui/commands/TimelineCommands.h"

#include "ui/Icons.h"
#include "ui/Words.h"
#include "ui/widgets/Questions.h"

#include <QInputDialog>

namespace pathscope {

namespace {

/// A bookmark is an iteration of a run. So if the active one has ended by now, the longest takes
/// over.
const Track& trackToMark(RunList& runs, const Playback& playback)
{
    const auto endOf = [&](const Track* track) {
        return playback.toClock(*track, track->lastIteration());
    };
    if (endOf(&runs.active()) < playback.iteration())
        runs.activate(std::ranges::max(runs.shown(), {}, endOf)->id());
    return runs.active();
}

void toggleBookmark(RunList& runs, const Playback& playback)
{
    const Track& track = trackToMark(runs, playback);
    const std::uint64_t iteration = playback.fromClock(track, playback.iteration());
    if (track.run())
        runs.toggleBookmark(track.id(), {iteration});
}

void askToNameBookmark(QWidget& parent, RunList& runs, const Playback& playback)
{
    const Track& track = trackToMark(runs, playback);
    if (!track.run())
        return;
    const RunId id = track.id();
    const std::uint64_t iteration = playback.fromClock(track, playback.iteration());
    const auto here = std::ranges::find(track.bookmarks(), iteration, &Bookmark::iteration);
    if (const auto name = askName(parent, Ui::tr("Bookmark at iteration %1").arg(iteration),
                                  Ui::tr("Its name, which videos and figures show as a caption:"),
                                  here == track.bookmarks().end() ? QString() : toQt(here->name)))
        runs.nameBookmark(id, {iteration, name->toStdString()});
}

void jumpToBookmark(const Track& track, Playback& playback, Playback::Direction direction)
{
    const std::uint64_t here = playback.fromClock(track, playback.iteration());
    std::optional<std::uint64_t> target;
    for (const Bookmark& bookmark : track.bookmarks()) {
        if (direction == Playback::Direction::Forward ? bookmark.iteration > here && !target
                                                      : bookmark.iteration < here)
            target = bookmark.iteration;
    }
    if (target)
        playback.seekTo(playback.toClock(track, *target));
}

void askTick(QWidget& parent, Playback& playback)
{
    Clock& clock = playback.onShow();
    const bool isOfPlan = playback.plans().isOnShow();
    bool isAccepted = false;
    const int tick = QInputDialog::getInt(
        &parent, isOfPlan ? Ui::tr("Go to Time Step") : Ui::tr("Go to Iteration"),
        isOfPlan ? Ui::tr("Time step") : Ui::tr("Iteration"), int(clock.tick()), 0,
        int(clock.lastTick()), 1, &isAccepted);
    if (isAccepted)
        clock.seekTo(tick);
}

/// A plan has time steps, and no events or bookmarks.
void suitToPlans(const TimelineCommands& commands, const PlanClock& plans)
{
    const std::pair<QAction*, QString> ofPlans[] = {
        {commands.previous, Ui::tr("Pre&vious Time Step")},
        {commands.next, Ui::tr("&Next Time Step")},
        {commands.first, Ui::tr("&First Time Step")},
        {commands.last, Ui::tr("&Last Time Step")},
        {commands.goTo, Ui::tr("&Go to Time Step…")}};
    for (const auto& [action, ofPlan] : ofPlans)
        QObject::connect(&plans, &PlanClock::showChanged, action,
                         [&plans, target = action, texts = std::array{action->text(), ofPlan}] {
                             Actions::dress(*target, target->objectName(),
                                            {texts[plans.isOnShow()], {}, {}, target->shortcut()});
                         });
    for (QAction* action :
         {commands.previousEvent, commands.nextEvent, commands.bookmark, commands.nameBookmark,
          commands.previousBookmark, commands.nextBookmark, commands.breakAtCell})
        QObject::connect(&plans, &PlanClock::showChanged, action,
                         [&plans, action] { action->setVisible(!plans.isOnShow()); });
}

/// At the inspected cell, unless a node of the run's own has been chosen.
void toggleBreakpoint(Playback& playback, const Track& track, const ViewState& view)
{
    const MomentPointer& moment = track.moment();
    const Node node = moment ? view.inspectedNode(moment->state) : noNode;
    if (moment && view.isChosen(node) && moment->state.nodes().isOwn(node))
        playback.toggleBreakpoint(
            {.type = Breakpoint::Type::AtNode, .name = moment->state.nodes().nameOf(node)});
    else if (const auto cell = view.inspectedCell())
        playback.toggleBreakpoint({Breakpoint::Type::AtCell, *cell});
}

} // namespace

TimelineCommands::TimelineCommands(Actions& actions, RunList& runs, Playback& playback,
                                   const ViewState& view, const ShowPanel& showPanel)
{
    using enum Playback::Direction;
    play = actions.add("play.play", {Ui::tr("&Play or Pause"), {}, "play-fill", Qt::Key_Space},
                       [&] { playback.onShow().togglePlaying(); });
    playback.whenShownClockChanges(
        play, [&playback, action = play, resume = play->icon(), pause = themedIcon("pause-fill")] {
            action->setIcon(playback.onShow().direction() == Paused ? resume : pause);
        });
    reverse =
        actions.add("play.reverse", {Ui::tr("Play &Backwards"), {}, {}, Qt::SHIFT | Qt::Key_Space},
                    [&] { playback.onShow().togglePlaying(Backward); });
    faster = actions.add("play.faster", {Ui::tr("Faster"), {}, {}, Qt::Key_Period},
                         [&] { playback.onShow().changeSpeed(1); });
    slower = actions.add("play.slower", {Ui::tr("Slower"), {}, {}, Qt::Key_Comma},
                         [&] { playback.onShow().changeSpeed(-1); });
    previous = actions.add("play.previous",
                           {Ui::tr("Pre&vious Iteration"), {}, "chevron-left", Qt::Key_Left},
                           [&] { playback.onShow().step(Backward); });
    next = actions.add("play.next", {Ui::tr("&Next Iteration"), {}, "chevron-right", Qt::Key_Right},
                       [&] { playback.onShow().step(Forward); });
    previousEvent =
        actions.add("play.previousEvent",
                    {Ui::tr("Previous Event"), {}, "arrow-left-short", Qt::SHIFT | Qt::Key_Left},
                    [&] { playback.stepEvent(Backward); });
    nextEvent =
        actions.add("play.nextEvent",
                    {Ui::tr("Next Event"), {}, "arrow-right-short", Qt::SHIFT | Qt::Key_Right},
                    [&] { playback.stepEvent(Forward); });
    first = actions.add("play.first",
                        {Ui::tr("&First Iteration"), {}, "chevron-bar-left", Qt::Key_Home},
                        [&] { playback.onShow().seekTo(0); });
    last =
        actions.add("play.last", {Ui::tr("&Last Iteration"), {}, "chevron-bar-right", Qt::Key_End},
                    [&] { playback.onShow().seekToEnd(); });
    goTo = actions.add("play.goTo", {Ui::tr("&Go to Iteration…"), {}, {}, Qt::CTRL | Qt::Key_G},
                       [&] { askTick(actions.window(), playback); });
    bookmark = actions.add(
        "play.bookmark", {Ui::tr("Set or Remove Book&mark"), {}, "bookmark", Qt::CTRL | Qt::Key_B},
        [&] { toggleBookmark(runs, playback); });
    nameBookmark =
        actions.add("play.nameBookmark", {Ui::tr("Name Bookmark…"), {}, {}, Qt::SHIFT | Qt::Key_F2},
                    [&] { askToNameBookmark(actions.window(), runs, playback); });
    previousBookmark = actions.add("play.previousBookmark",
                                   {Ui::tr("Previous Bookmark"), {}, {}, Qt::CTRL | Qt::Key_Left},
                                   [&] { jumpToBookmark(runs.active(), playback, Backward); });
    nextBookmark = actions.add("play.nextBookmark",
                               {Ui::tr("Next Bookmark"), {}, {}, Qt::CTRL | Qt::Key_Right},
                               [&] { jumpToBookmark(runs.active(), playback, Forward); });
    breakAtCell = actions.add("play.breakAtCell",
                              {Ui::tr("Break at This Cell"),
                               Ui::tr("Set or remove a breakpoint at the cell under the pointer"),
                               {},
                               Qt::Key_F9},
                              [&, showPanel] {
                                  toggleBreakpoint(playback, runs.active(), view);
                                  showPanel(PanelId::Breakpoints);
                              });
    suitToPlans(*this, playback.plans());
}

} // namespace pathscope
