#include "ui/widgets/NoticeBar.h"

#include "ui/Icons.h"
#include "ui/widgets/Widgets.h"

#include <QStyle>

namespace pathscope {

NoticeBar::NoticeBar(Studio& studio)
    : m_text(makeParagraph({}, nullptr))
    , m_buttons(new QHBoxLayout)
{
    setObjectName("notice");
    m_text->setObjectName("notice.text");
    auto* const dismiss = new QAction(themedIcon("x-lg"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addLayout(m_buttons);
    row->addWidget(makeToolButton(dismiss));
    hide();
    connect(&studio, &Studio::noticed, this, &NoticeBar::present);
    connect(&studio.document, &Document::runChanged, this, [this, &studio] {
        if (m_isAboutRun && studio.document.activeTrack().isRunning())
            hide();
    });
    connect(&studio, &Studio::openingBegan, this, &QWidget::hide);
}

void NoticeBar::present(const Notice& notice)
{
    m_isAboutRun = notice.isAboutRun;
    m_text->setText(notice.text);
    clearLayout(*m_buttons);
    for (const auto& [text, click] : notice.buttons)
        m_buttons->addWidget(makeButton("notice.button", text, click));
    setProperty("role", notice.level == Notice::Level::Problem ? "problem" : "information");
    style()->polish(this);
    show();
}

} // namespace pathscope
