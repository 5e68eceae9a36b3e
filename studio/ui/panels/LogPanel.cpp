#include "ui/panels/Panels.h"

#include <QPlainTextEdit>

namespace pathscope {

namespace {

class LogPanel : public RunPanel
{
public:
    explicit LogPanel(RunList& runs)
        : RunPanel(runs, PanelId::Log, "log", Ui::tr("Log"), 250)
    {
        m_text->setReadOnly(true);
        m_text->setFrameShape(QFrame::NoFrame);
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_text->setPlaceholderText(Ui::tr("What the algorithm prints appears here."));
        setContents(nullptr, m_text);
        refreshOn(&runs, &RunList::runChanged);
    }

private:
    void refresh() override
    {
        const std::string output = track().run() ? track().run()->output() : std::string();
        if (std::exchange(m_shown, output) == output)
            return;
        m_text->setPlainText(toQt(output));
        m_text->moveCursor(QTextCursor::End);
    }

    QPlainTextEdit* m_text = described(new QPlainTextEdit, "log.text", Ui::tr("Log"));
    std::string m_shown;
};

} // namespace

Panel* makeLogPanel(RunList& runs)
{
    return new LogPanel(runs);
}

} // namespace pathscope
