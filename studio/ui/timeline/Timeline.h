#pragma once

#include "ui/commands/AgentCommands.h"
#include "ui/commands/TimelineCommands.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace pathscope {

/// The scrubber with its transport buttons.
class Timeline : public QFrame
{
    Q_OBJECT

public:
    Timeline(const RunList& runs, Playback& playback, ViewState& view,
             const TimelineCommands& commands, const AgentCommands& agents);

private:
    void refresh();
    void describeSearch();
    void describePlan();

    const RunList& m_runs;
    Playback& m_playback;
    QComboBox* m_speed;
    QLabel* m_counter;
    QLabel* m_note;
};

} // namespace pathscope
