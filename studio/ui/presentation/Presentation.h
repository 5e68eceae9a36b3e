#pragma once

#include "ui/ViewState.h"
#include "ui/presentation/Clicker.h"
#include "ui/presentation/Narrator.h"

#include <QWidget>

class QLabel;

namespace pathscope {

class CanvasArea;
class PseudocodeView;
class Scrubber;
class ToolBox;

/// The whole screen, for an audience. It is a window of its own, so the main one stays as it was,
/// and it deletes itself when closed.
class Presentation : public QWidget
{
    Q_OBJECT

public:
    Presentation(QWidget& parent, Document& document, Playback& playback, ViewState& view,
                 ToolBox& tools, const AlgorithmLibrary& library);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// What presenting changes, and puts back.
    struct Before
    {
        std::optional<ViewState::Zoom> zoom;
        std::optional<Point> pinnedCell;
        bool showsRulers;
        QString tool;
    };

    void layOut();
    void restyle();
    void followClock();
    void tellOfPlans();
    void tell(const Narration& narration);
    /// Returns whether the key means anything.
    bool obey(int key);

    RunList& m_runs;
    Playback& m_playback;
    ViewState& m_view;
    ToolBox& m_tools;
    Before m_before;
    Clicker m_clicker;
    Narrator m_narrator;
    bool m_showsKeys = true;

    CanvasArea* m_canvases;
    QWidget* m_side;
    PseudocodeView* m_code;
    QLabel* m_caption;
    QLabel* m_sentence;
    QLabel* m_counter;
    Scrubber* m_scrubber;
    QWidget* m_blank;
};

} // namespace pathscope
