#pragma once

#include "exporter/Camera.h"
#include "exporter/Layout.h"
#include "exporter/TreePane.h"
#include "render/Viewport.h"

namespace pathscope {

/// Runs, laid out with their captions, legend and plot, at any iteration. Frames, figures and the
/// preview are all drawn from one. One thread at a time.
class Composition
{
public:
    struct Pane
    {
        Cursor cursor;
        std::optional<std::uint64_t> fixedIteration;
        std::optional<Camera> camera;
        std::shared_ptr<const Series> series; ///< where a plot or heat map needs it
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
    /// That of the longest run.
    std::uint64_t lastIteration() const { return m_lastIteration; }

    void seekTo(double iteration, const Task& task = {});

    /// The background, title and legend.
    void paintFixedParts(QPainter& painter) const;
    /// The captions, progress bar and plot, each over its own background. Returns where they are.
    QRegion paintChangingParts(QPainter& painter) const;

private:
    Composition() = default;

    void addPanesOf(const RunPointer& run, std::size_t count, const Task& task);
    Result<> checkPlot() const;
    void layOut();
    std::vector<Scene> scenes() const;
    std::vector<QString> captionOf(const Pane& pane) const;
    double captionSize() const;
    void paintPlot(QPainter& painter) const;

    ExportSettings m_settings;
    std::vector<Pane> m_panes;
    bool m_namesRuns = false;
    bool m_hasNotes = false;
    std::uint64_t m_lastIteration = 0;
    double m_iteration = 0;
    std::optional<Legend> m_legend;
    std::optional<Layout> m_layout;
};

} // namespace pathscope
