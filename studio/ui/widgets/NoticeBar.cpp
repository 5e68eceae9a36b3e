#include "ui/widgets/NoticeBar.h"

#include "ui/Icons.h"
#include "ui/widgets/Widgets.h"

#include <QStyle>

namespace pathscope {

NoticeBar::NoticeBar(const Notices& notices, const RunList& runs, const ViewState& view)
    : m_view(view)
    , m_text(makeParagraph({}, nullptr))
    , m_buttons(new QHBoxLayout)
{
    setObjectName("notice");
    m_text->setObjectName("notice.text");
    auto* const dismiss = new QAction(themedIcon("x-lg"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, this, [this] { want({}); });
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addLayout(m_buttons);
    row->addWidget(makeToolButton(dismiss));
    hide();
    connect(&notices, &Notices::posted, this, [this](const Notice& notice) { want(notice); });
    connect(&notices, &Notices::outdated, this, [this] { want({}); });
    connect(&notices, &Notices::withdrawn, this, [this](const QString& subject) {
        if (m_wanted && m_wanted->subject == subject)
            want({});
    });
    connect(&runs, &RunList::runChanged, this, [this, &runs] {
        if (m_wanted && m_wanted->isAboutRun && runs.active().isRunning())
            want({});
    });
    connect(&view, &ViewState::toolLifted, this, &NoticeBar::present);
}

void NoticeBar::want(const std::optional<Notice>& notice)
{
    m_wanted = notice;
    if (!m_view.isToolDown())
        present();
}

void NoticeBar::present()
{
    if (!m_wanted) {
        hide();
        return;
    }
    const Notice& notice = *m_wanted;
    m_text->setText(notice.text);
    clearLayout(*m_buttons);
    for (const auto& [text, click] : notice.buttons)
        m_buttons->addWidget(makeButton("notice.button", text, click));
    setProperty("role", notice.level == Notice::Level::Problem ? "problem" : "information");
    style()->polish(this);
    show();
}

} // namespace pathscope
