#pragma once

#include "ui/ViewState.h"

#include <QStatusBar>

class QLabel;

namespace pathscope {

/// What is under the pointer, and the progress of each activity with its Cancel button.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(const Document& document, const ViewState& view, const Activities& activities);

    /// Says something for a while, in place of what it said before. Unlike a notice, it covers
    /// nothing.
    void remark(const QString& text);

private:
    void describePointer();
    void listActivities();

    const Document& m_document;
    const ViewState& m_view;
    const Activities& m_activities;
    QLabel* m_pointer;
    QLabel* m_remark;
    QLabel* m_size;
    QLayout* m_activityRow;
    QTimer m_progressTimer;
    QTimer m_remarkTimer;
};

} // namespace pathscope
