#pragma once

#include "ui/commands/WalkCommands.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace pathscope {

/// Above the timeline while a robot walks: its time, and when an edit would take place.
class WalkBar : public QFrame
{
    Q_OBJECT

public:
    WalkBar(const Document& document, const Playback& playback, const WalkCommands& commands);

private:
    class TimeLabel;

    void refresh();

    const Document& m_document;
    const Playback& m_playback;
    TimeLabel* m_time;
    QLabel* m_editTime;
    QToolButton* m_unschedule;
};

} // namespace pathscope
