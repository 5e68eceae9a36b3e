#include "ui/timeline/WalkBar.h"

#include "analysis/WalkQueries.h"
#include "ui/widgets/Widgets.h"

namespace pathscope {

/// Shows the first of its texts that has room, or else the last.
class WalkBar::TimeLabel : public QLabel
{
public:
    void setTexts(const QStringList& texts)
    {
        m_texts = texts;
        resizeEvent(nullptr);
    }

protected:
    void resizeEvent(QResizeEvent*) override
    {
        const auto hasRoom = [this](const QString& text) {
            return fontMetrics().horizontalAdvance(text + ' ') <= contentsRect().width();
        };
        setText(*std::find_if(m_texts.cbegin(), m_texts.cend() - 1, hasRoom));
    }

private:
    QStringList m_texts{QString()};
};

WalkBar::WalkBar(const Document& document, const Playback& playback, const WalkCommands& commands)
    : m_document(document)
    , m_playback(playback)
    , m_time(new TimeLabel)
    , m_editTime(makeLabel({}, "muted"))
    , m_unschedule(makeToolButton(commands.unschedule))
{
    setObjectName("walkBar");
    m_time->setObjectName("walk.time");
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_editTime->setObjectName("walk.editTime");
    m_editTime->setToolTip(tr("Walls and weights that you draw or erase during a walk are "
                              "scheduled for that time step. At its start and at its end, you "
                              "edit the initial map."));
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(1);
    for (QAction* action : {commands.previousReplan, commands.previousMove, commands.byMoves,
                            commands.nextMove, commands.nextReplan})
        row->addWidget(makeToolButton(action));
    row->addSpacing(10);
    row->addWidget(m_time, 1);
    row->addWidget(m_editTime, 0, Qt::AlignVCenter);
    row->addWidget(m_unschedule);
    hide();
    connect(&playback, &Playback::changed, this, &WalkBar::refresh);
    connect(commands.unschedule, &QAction::visibleChanged, this, &WalkBar::refresh);
}

void WalkBar::refresh()
{
    setVisible(m_playback.showsWalk());
    if (isHidden())
        return;
    const QString now = countText(m_playback.timeStep());
    const QString last = countText(m_playback.lastTimeStep());
    QStringList texts{tr("Time step %1 of %2").arg(now, last), now + " / " + last, now};
    if (const Track& track = m_document.runs().active();
        track.run() && track.run()->problem().isWalk()) {
        const EventLog& log = track.run()->log();
        texts.prepend(texts.front() + "  ·  "
                      + tr("Replan %1 of %2")
                            .arg(countText(replansAt(log, m_playback.positionIn(track))),
                                 countText(replansAt(log, log.size()))));
    }
    m_time->setTexts(texts);

    const auto editTime = m_playback.editTime();
    m_editTime->setText(editTime
                            ? tr("Edits are scheduled for time step %1").arg(countText(*editTime))
                            : tr("Edits change the initial map"));
    setRole(*m_editTime, editTime ? "badge" : "muted");
    m_unschedule->setVisible(m_unschedule->defaultAction()->isVisible());
}

} // namespace pathscope
