#include "ui/timeline/Timeline.h"

#include "analysis/Queries.h"
#include "ui/timeline/CurveKey.h"
#include "ui/timeline/Scrubber.h"
#include "ui/widgets/Widgets.h"

#include <QPainter>

namespace pathscope {

namespace {

/// It takes what room is left, and ends in an ellipsis if that is too little.
class ElidedLabel : public QLabel
{
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

Timeline::Timeline(const RunList& runs, Playback& playback, ViewState& view,
                   const TimelineCommands& commands, const AgentCommands& agents)
    : m_runs(runs)
    , m_playback(playback)
    , m_speed(makeChoice("speed", tr("Speed, in iterations a second"), {}))
    , m_counter(makeLabel())
    , m_note(new ElidedLabel)
{
    setObjectName("timeline");
    m_counter->setObjectName("counter");
    m_note->setObjectName("note");
    for (const double speed : Playback::speeds)
        m_speed->addItem(tr("%1 / s").arg(countText(std::uint64_t(speed))));
    m_speed->setFocusPolicy(Qt::TabFocus);
    connect(m_speed, &QComboBox::activated, this,
            [this](int index) { m_playback.onShow().setSpeedIndex(index); });

    auto* const row = new QHBoxLayout;
    row->setSpacing(1);
    for (QAction* action :
         {commands.first, commands.previous, commands.play, commands.next, commands.last}) {
        QToolButton* const button = makeToolButton(action);
        button->setIconSize(action == commands.play ? QSize(18, 18) : QSize(15, 15));
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(m_speed);
    row->addSpacing(6);
    const auto addWhileOffered = [row](QAction* action, bool showsText) {
        QToolButton* const button = makeToolButton(action, showsText);
        row->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [button, action] { button->setVisible(action->isVisible()); });
    };
    for (QAction* action : {agents.showPlan, agents.showSearch})
        addWhileOffered(action, true);
    row->addSpacing(6);
    row->addWidget(new CurveKey(runs, view));
    row->addWidget(m_note, 1);
    row->addSpacing(10);
    row->addWidget(m_counter);
    row->addSpacing(8);
    for (QAction* action : {commands.previousEvent, commands.nextEvent, commands.bookmark})
        addWhileOffered(action, false);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 3);
    layout->setSpacing(1);
    layout->addWidget(new Scrubber(runs, playback, view));
    layout->addLayout(row);
    m_playback.whenShownClockChanges(this, [this] { refresh(); });
}

void Timeline::refresh()
{
    m_speed->setCurrentIndex(int(m_playback.onShow().speedIndex()));
    m_playback.plans().isOnShow() ? describePlan() : describeSearch();
}

void Timeline::describePlan()
{
    const PlanClock& plans = m_playback.plans();
    described(m_speed, "speed", tr("Speed, in time steps a second"));
    m_counter->setText(
        tr("Time step %1 of %2").arg(countText(plans.tick()), countText(plans.lastTick())));
    m_note->clear();
    for (QLabel* label : {m_counter, m_note})
        label->setToolTip({});
}

void Timeline::describeSearch()
{
    described(m_speed, "speed",
              m_playback.playsByMoves() ? tr("Speed, in moves a second")
                                        : tr("Speed, in iterations a second"));
    const bool isWithin = m_playback.isWithinIteration();
    m_counter->setToolTip(isWithin ? tr("The active run stands between two events of this "
                                        "iteration. Other runs show all of it.")
                                   : QString());
    m_counter->setText(
        (isWithin ? tr("Within iteration %1 of %2") : tr("Iteration %1 of %2"))
            .arg(countText(m_playback.iteration()), countText(m_playback.lastIteration())));

    const Track& track = m_runs.active();
    const auto note = track.run() ? lastNoteBefore(track.run()->log(), m_playback.positionIn(track))
                                  : std::nullopt;
    m_note->setText(
        note ? translatedName(track.run()->text(track.run()->log()[*note].textId())).simplified()
             : QString());
    m_note->setToolTip(note ? plainTip(m_note->text()) : QString());
}

} // namespace pathscope
