#pragma once

#include "exporter/Camera.h"
#include "exporter/Captions.h"
#include "exporter/Layout.h"
#include "exporter/Pacing.h"
#include "exporter/PlotPane.h"
#include "exporter/RunsClock.h"
#include "exporter/TreePane.h"
#include "render/CellLabels.h"
#include "render/Legend.h"
#include "render/Viewport.h"

#include <set>

namespace pathscope {

/// Runs, laid out with their captions, legend and plot, at any iteration. Frames, figures and the
/// preview are all drawn from one. One thread at a time.
class Composition
{
public:
    struct Pane
    {
        Cursor cursor;
        std::optional<Cursor> other; ///< that a difference is taken from
        std::optional<std::uint64_t> fixedIteration;
        std::optional<Camera> camera;
        Scene scene;
        Viewport viewport;
        std::optional<TreePane> tree;
        bool showsMap = true;
    };

    static Result<Composition> make(const std::vector<RunPointer>& runs,
                                    const ExportSettings& settings, const Task& task);

    const ExportSettings& settings() const { return m_settings; }
    const Layout& layout() const { return m_layout.value(); }
    const std::vector<Pane>& panes() const { return m_panes; }
    /// That of the longest run, and more where robots wait for each other.
    std::uint64_t lastIteration() const { return m_clock.last(); }
    Pacing pacing() const;
    /// The one to seek to for a figure.
    double figureIteration() const;
    /// What was asked for and is left out, or is too small to read, and why.
    const std::vector<std::string>& omissions() const { return m_omissions; }

    void seekTo(double iteration, const Task& task = {});

    /// The background, title, legend and key.
    void paintFixedParts(QPainter& painter) const;
    /// The captions, progress bar and plot, each over its own background. Returns where they are.
    QRegion paintChangingParts(QPainter& painter) const;
    /// On paper, a map's floor is as white as the page. The painter's origin is the scene's.
    void paintEdgeOfMap(QPainter& painter, const Pane& pane) const;
    /// If they are wanted. Returns where it has painted outside the scene.
    QRegion paintRulers(QPainter& painter, std::size_t index) const;

private:
    Composition() = default;

    Result<> takeRuns(const std::vector<RunPointer>& runs, const Task& task);
    Result<> takeSearch(PlotPane::Source& source, const Task& task);
    Result<> takePlan(PlotPane::Source& source, const Task& task);
    Result<> checkChosenAgents() const;
    void addPane(std::size_t place, std::optional<std::uint64_t> fixedIteration);

    void showPlanIn(Pane& pane) const;

    void layOut(const Task& task);
    void placeParts(const std::vector<Scene>& scenes, const std::vector<Caption>& samples);
    void findOmissions(const std::vector<Scene>& scenes);
    Layout::Needs needsOfPanes() const;

    double tickOf(const Pane& pane) const;
    void seekScenes(double iteration, const Task& task);
    /// At a share of the run from 0 to 1.
    Viewport viewportOf(std::size_t index, double share) const;

    Caption captionOf(const Pane& pane) const;
    std::vector<PlotPane::Reach> reachesOfPlot() const;
    /// With the longest texts that the pane has at any time.
    Caption widestCaptionOf(const Pane& pane) const;
    QString messageAt(double iteration) const;
    Typeface titleType(double textSize) const;
    Typeface messageType(double textSize) const;

    ExportSettings m_settings; ///< its showsSearch tells what is shown, asked for or not
    std::shared_ptr<const Theme> m_paperTheme; ///< the style points to it, if there is one
    std::vector<PlotPane::Source> m_sources;
    std::vector<Crowd> m_crowds; ///< of each source, where plans are shown
    std::vector<Pane> m_panes;
    RunsClock m_clock;
    double m_iteration = 0;
    std::set<Labelling> m_labellings; ///< of the values that are written in cells
    std::vector<std::string> m_omissions;
    std::optional<PlotPane> m_plot;
    std::optional<Legend> m_legend;
    std::vector<CaptionLines> m_captionLines; ///< for each row of panes
    std::optional<Layout> m_layout;
};

} // namespace pathscope
