#include "ui/widgets/NoticeBar.h"

#include "ui/Icons.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>

namespace pathscope {

NoticeBar::NoticeBar(const Notices& notices, const RunList& runs, QWidget& map)
    : QFrame(map.window())
    , m_map(map)
    , m_text(makeParagraph({}, nullptr))
    , m_buttons(new QHBoxLayout)
{
    setObjectName("notice");
    m_text->setObjectName("notice.text");
    auto* const dismiss = new QAction(themedIcon("x-lg"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, this, [this] { present({}); });
    QToolButton* const cross = makeToolButton(dismiss);
    cross->setIconSize({12, 12});
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 5, 4);
    row->addWidget(m_text, 1);
    row->addLayout(m_buttons);
    row->addWidget(cross);
    hide();
    m_expiry.setInterval(8000);
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        if (!underMouse())
            present({});
    });
    connect(&notices, &Notices::posted, this, [this](const Notice& notice) { present(notice); });
    connect(&notices, &Notices::outdated, this, [this] { present({}); });
    connect(&notices, &Notices::movedOn, this, [this] {
        if (m_notice && m_hasUserActed && (m_notice->buttons.empty() || m_notice->isPassing)
            && !m_notice->isLasting)
            present({});
    });
    connect(&notices, &Notices::withdrawn, this, [this](const QString& subject) {
        if (m_notice && m_notice->subject == subject)
            present({});
    });
    connect(&runs, &RunList::runChanged, this, [this, &runs] {
        if (m_notice && m_notice->isAboutRun && runs.active().isRunning())
            present({});
    });
}

void NoticeBar::present(const std::optional<Notice>& notice)
{
    m_notice = notice;
    m_hasUserActed = false;
    notice && notice->isPassing ? m_expiry.start() : m_expiry.stop();
    if (!notice) {
        qApp->removeEventFilter(this);
        hide();
        return;
    }
    qApp->installEventFilter(this);
    m_text->setText(notice->text);
    clearLayout(*m_buttons);
    for (const auto& [text, click] : notice->buttons) {
        QPushButton* const button = makeButton("notice.button", text, click);
        m_buttons->addWidget(button);
        button->show();
    }
    setRole(*this, notice->level == Notice::Level::Problem ? "problem" : "information");
    show();
    place();
}

void NoticeBar::place()
{
    constexpr int margin = 8;
    // Beside a narrow map, it lies over the docks too.
    constexpr int readableWidth = 640;
    const QRect map(m_map.mapToGlobal(QPoint()) - parentWidget()->mapToGlobal(QPoint()),
                    m_map.size());
    const QSize room = parentWidget()->size();
    const int width = std::min(std::max(map.width(), readableWidth), room.width()) - 2 * margin;
    const int height = std::min(heightForWidth(width), room.height() / 2);
    setGeometry(std::clamp(map.center().x() - width / 2, margin, room.width() - width - margin),
                std::max(map.bottom() - height - 2, 0), width, height);
    raise();
}

bool NoticeBar::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::Move || type == QEvent::Resize)
        && (watched == &m_map || watched == m_map.parent()))
        place();
    else if (type == QEvent::MouseButtonPress || type == QEvent::KeyPress
             || type == QEvent::Shortcut || type == QEvent::Drop)
        m_hasUserActed = m_hasUserActed || !QApplication::activeModalWidget();
    return false;
}

} // namespace pathscope
