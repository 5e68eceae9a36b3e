#pragma once

#include "ui/Notices.h"
#include "ui/ViewState.h"

#include <QFrame>

class QLabel;

namespace pathscope {

/// Shows the latest notice above the canvas, until it is dismissed. It comes and goes only between
/// strokes, since it moves the canvas.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar(const Notices& notices, const RunList& runs, const ViewState& view);

private:
    void want(const std::optional<Notice>& notice);
    void present();

    const ViewState& m_view;
    std::optional<Notice> m_wanted;
    QLabel* m_text;
    QLayout* m_buttons;
};

} // namespace pathscope
