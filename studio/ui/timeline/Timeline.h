#pragma once

#include "ui/Studio.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace pathscope {

/// The scrubber with its transport buttons, and the commands behind them.
class Timeline : public QFrame
{
    Q_OBJECT

public:
    explicit Timeline(Studio& studio);

private:
    void addActions();
    void refresh();
    void toggleBookmark();
    void jumpToBookmark(Playback::Direction direction);
    void askIteration();

    Studio& m_studio;
    Playback& m_playback;
    QComboBox* m_speed;
    QLabel* m_counter;
    QLabel* m_note;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
};

} // namespace pathscope
