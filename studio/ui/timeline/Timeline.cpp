#include "ui/timeline/Timeline.h"

#include "analysis/Queries.h"
#include "ui/Icons.h"
#include "ui/timeline/Scrubber.h"
#include "ui/widgets/Widgets.h"

#include <QInputDialog>

namespace pathscope {

Timeline::Timeline(Studio& studio)
    : m_studio(studio)
    , m_playback(studio.playback)
    , m_speed(makeChoice("speed", tr("Speed, in iterations a second"), {}))
    , m_counter(makeLabel())
    , m_note(makeLabel({}, "muted"))
    , m_playIcon(themedIcon("play-fill"))
    , m_pauseIcon(themedIcon("pause-fill"))
{
    setObjectName("timeline");
    m_counter->setObjectName("counter");
    m_note->setObjectName("note");
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addActions();
    for (const double speed : Playback::speeds)
        m_speed->addItem(tr("%1 / s").arg(countText(std::uint64_t(speed))));
    m_speed->setFocusPolicy(Qt::TabFocus);
    connect(m_speed, &QComboBox::activated, this,
            [this](int index) { m_playback.setSpeedIndex(index); });

    auto* const row = new QHBoxLayout;
    row->setSpacing(1);
    for (const char* id : {"first", "previous", "play", "next", "last"}) {
        QToolButton* const button = makeToolButton(studio.actions[QString("play.") + id]);
        button->setIconSize(id == QString("play") ? QSize(22, 22) : QSize(16, 16));
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(m_speed);
    row->addSpacing(12);
    row->addWidget(m_note, 1);
    row->addWidget(m_counter);
    row->addSpacing(8);
    for (const char* id : {"previousEvent", "nextEvent", "bookmark"})
        row->addWidget(makeToolButton(studio.actions[QString("play.") + id]));

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 3);
    layout->setSpacing(1);
    layout->addWidget(new Scrubber(studio));
    layout->addLayout(row);
    connect(&m_playback, &Playback::changed, this, &Timeline::refresh);
}

void Timeline::addActions()
{
    using enum Playback::Direction;
    Actions& actions = m_studio.actions;
    const auto toggle = [this](Playback::Direction direction) {
        m_playback.play(m_playback.direction() == Paused ? direction : Paused);
    };
    actions.add("play.play", {tr("&Play or Pause"), {}, "play-fill", Qt::Key_Space},
                [toggle] { toggle(Forward); });
    actions.add("play.reverse", {tr("Play &Backwards"), {}, {}, Qt::SHIFT | Qt::Key_Space},
                [toggle] { toggle(Backward); });
    actions.add("play.first", {tr("&First Iteration"), {}, "chevron-bar-left", Qt::Key_Home},
                [this] { m_playback.seekTo(0); });
    actions.add("play.last", {tr("&Last Iteration"), {}, "chevron-bar-right", Qt::Key_End},
                [this] { m_playback.seekToEnd(); });
    actions.add("play.previous", {tr("Pre&vious Iteration"), {}, "chevron-left", Qt::Key_Left},
                [this] { m_playback.stepIteration(Backward); });
    actions.add("play.next", {tr("&Next Iteration"), {}, "chevron-right", Qt::Key_Right},
                [this] { m_playback.stepIteration(Forward); });
    actions.add("play.previousEvent",
                {tr("Previous Event"), {}, "arrow-left-short", Qt::SHIFT | Qt::Key_Left},
                [this] { m_playback.stepEvent(Backward); });
    actions.add("play.nextEvent",
                {tr("Next Event"), {}, "arrow-right-short", Qt::SHIFT | Qt::Key_Right},
                [this] { m_playback.stepEvent(Forward); });
    actions.add("play.faster", {tr("Faster"), {}, {}, Qt::Key_Period},
                [this] { m_playback.setSpeedIndex(m_playback.speedIndex() + 1); });
    actions.add("play.slower", {tr("Slower"), {}, {}, Qt::Key_Comma}, [this] {
        m_playback.setSpeedIndex(std::max<std::size_t>(m_playback.speedIndex(), 1) - 1);
    });
    actions.add("play.goTo", {tr("&Go to Iteration…"), {}, {}, Qt::CTRL | Qt::Key_G},
                [this] { askIteration(); });
    actions.add("play.bookmark",
                {tr("Set or Remove Book&mark"), {}, "bookmark", Qt::CTRL | Qt::Key_B},
                [this] { toggleBookmark(); });
    actions.add("play.nextBookmark", {tr("Next Bookmark"), {}, {}, Qt::CTRL | Qt::Key_Right},
                [this] { jumpToBookmark(Forward); });
    actions.add("play.previousBookmark", {tr("Previous Bookmark"), {}, {}, Qt::CTRL | Qt::Key_Left},
                [this] { jumpToBookmark(Backward); });
}

void Timeline::refresh()
{
    m_studio.actions["play.play"]->setIcon(
        m_playback.direction() == Playback::Direction::Paused ? m_playIcon : m_pauseIcon);
    m_speed->setCurrentIndex(int(m_playback.speedIndex()));
    m_counter->setText(
        tr("Iteration %1 of %2")
            .arg(countText(m_playback.iteration()), countText(m_playback.lastIteration())));

    const Track& track = m_studio.document.runs().active();
    const auto note = track.run() ? lastNoteBefore(track.run()->log(), m_playback.positionIn(track))
                                  : std::nullopt;
    m_note->setText(note ? toQt(track.run()->text(track.run()->log()[*note].parent)).simplified()
                         : QString());
}

void Timeline::toggleBookmark()
{
    const Track& track = m_studio.document.runs().active();
    const std::uint64_t iteration = m_playback.fromClock(track, m_playback.iteration());
    if (track.run())
        m_studio.document.runs().toggleBookmark(
            track.id(), {iteration, tr("Bookmark at iteration %1").arg(iteration).toStdString()});
}

void Timeline::jumpToBookmark(Playback::Direction direction)
{
    const Track& track = m_studio.document.runs().active();
    const std::uint64_t here = m_playback.fromClock(track, m_playback.iteration());
    std::optional<std::uint64_t> target;
    for (const Bookmark& bookmark : track.bookmarks()) {
        if (direction == Playback::Direction::Forward ? bookmark.iteration > here && !target
                                                      : bookmark.iteration < here)
            target = bookmark.iteration;
    }
    if (target)
        m_playback.seekTo(m_playback.toClock(track, *target));
}

void Timeline::askIteration()
{
    bool isAccepted = false;
    const int iteration = QInputDialog::getInt(this, tr("Go to Iteration"), tr("Iteration"),
                                               int(m_playback.iteration()), 0,
                                               int(m_playback.lastIteration()), 1, &isAccepted);
    if (isAccepted)
        m_playback.seekTo(iteration);
}

} // namespace pathscope
