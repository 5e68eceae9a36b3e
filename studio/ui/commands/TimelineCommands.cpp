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

void askIteration(QWidget& parent, Playback& playback)
{
    bool isAccepted = false;
    const int iteration = QInputDialog::getInt(&parent, Ui::tr("Go to Iteration"),
                                               Ui::tr("Iteration"), int(playback.iteration()), 0,
                                               int(playback.lastIteration()), 1, &isAccepted);
    if (isAccepted)
        playback.seekTo(iteration);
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
    const auto toggle = [&](Playback::Direction direction) {
        playback.play(playback.direction() == Paused ? direction : Paused);
    };
    play = actions.add("play.play", {Ui::tr("&Play or Pause"), {}, "play-fill", Qt::Key_Space},
                       [toggle] { toggle(Forward); });
    QObject::connect(
        &playback, &Playback::changed, play,
        [&playback, action = play, resume = play->icon(), pause = themedIcon("pause-fill")] {
            action->setIcon(playback.direction() == Paused ? resume : pause);
        });
    reverse =
        actions.add("play.reverse", {Ui::tr("Play &Backwards"), {}, {}, Qt::SHIFT | Qt::Key_Space},
                    [toggle] { toggle(Backward); });
    faster = actions.add("play.faster", {Ui::tr("Faster"), {}, {}, Qt::Key_Period},
                         [&] { playback.setSpeedIndex(playback.speedIndex() + 1); });
    slower = actions.add("play.slower", {Ui::tr("Slower"), {}, {}, Qt::Key_Comma}, [&] {
        playback.setSpeedIndex(std::max<std::size_t>(playback.speedIndex(), 1) - 1);
    });
    previous = actions.add("play.previous",
                           {Ui::tr("Pre&vious Iteration"), {}, "chevron-left", Qt::Key_Left},
                           [&] { playback.stepIteration(Backward); });
    next = actions.add("play.next", {Ui::tr("&Next Iteration"), {}, "chevron-right", Qt::Key_Right},
                       [&] { playback.stepIteration(Forward); });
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
                        [&] { playback.seekTo(0); });
    last =
        actions.add("play.last", {Ui::tr("&Last Iteration"), {}, "chevron-bar-right", Qt::Key_End},
                    [&] { playback.seekToEnd(); });
    goTo = actions.add("play.goTo", {Ui::tr("&Go to Iteration…"), {}, {}, Qt::CTRL | Qt::Key_G},
                       [&] { askIteration(actions.window(), playback); });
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
}

} // namespace pathscope
