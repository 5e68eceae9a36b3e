#pragma once

#include "ui/Studio.h"

#include <QFrame>

class QLabel;

namespace pathscope {

/// Shows the latest notice above the canvas, until it is dismissed.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    explicit NoticeBar(Studio& studio);

private:
    void present(const Notice& notice);

    bool m_isAboutRun = false;
    QLabel* m_text;
    QLayout* m_buttons;
};

} // namespace pathscope
