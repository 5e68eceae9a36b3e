#include "ui/panels/Panels.h"
#include "ui/presentation/PseudocodeView.h"

namespace pathscope {

namespace {

/// The algorithm's pseudocode with the present step lit, and the sentence that explains the step.
class PseudocodePanel : public RunPanel
{
public:
    PseudocodePanel(RunList& runs, const Playback& playback, const AlgorithmLibrary& library)
        : RunPanel(runs, PanelId::Explanation, "pseudocode", Ui::tr("Pseudocode"))
        , m_narrator(library, playback, [this](const Narration& narration) {
            m_sentence->setText(narration.sentence);
            m_code->present(narration);
        })
    {
        m_sentence->setObjectName("pseudocode.sentence");
        m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        m_sentence->setContentsMargins(6, 0, 0, 0);
        // Room for most sentences, so that the code holds still.
        m_sentence->setMinimumHeight(4 * fontMetrics().lineSpacing());
        auto* const layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 8, 6, 6);
        layout->addWidget(m_sentence);
        layout->addWidget(m_code, 1);
        refreshOn(&runs, &RunList::momentChanged);
        refreshOn(&playback, &Playback::changed);
    }

private:
    void refresh() override { m_narrator.narrate(track()); }

    QLabel* m_sentence = makeParagraph({}, nullptr);
    PseudocodeView* m_code = new PseudocodeView("pseudocode.code");
    Narrator m_narrator;
};

} // namespace

Panel* makePseudocodePanel(RunList& runs, const Playback& playback, const AlgorithmLibrary& library)
{
    return new PseudocodePanel(runs, playback, library);
}

} // namespace pathscope
