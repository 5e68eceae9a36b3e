#pragma once

#include "ui/Studio.h"

#include <QStatusBar>

class QLabel;

namespace pathscope {

/// What is under the pointer, and the progress of each activity with its Cancel button.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(Studio& studio);

private:
    void describePointer();
    void listActivities();

    Studio& m_studio;
    QLabel* m_pointer;
    QLabel* m_size;
    QLayout* m_activities;
    QTimer m_progressTimer;
};

} // namespace pathscope
