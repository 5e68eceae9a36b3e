#pragma once

#include "document/RunList.h"
#include "ui/Notices.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace pathscope {

/// Shows the latest notice, until it is dismissed or out of date. It floats over the foot of the
/// map, and so never moves it.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar(const Notices& notices, const RunList& runs, QWidget& map);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const std::optional<Notice>& notice);
    void place();

    const QWidget& m_map;
    std::optional<Notice> m_notice;
    /// One gesture may open a bad file and then a good one, which mends nothing.
    bool m_hasUserActed = false;
    QTimer m_expiry;
    QLabel* m_text;
    QLayout* m_buttons;
};

} // namespace pathscope
