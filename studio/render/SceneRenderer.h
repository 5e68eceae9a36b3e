#pragma once

#include "render/DirtyBlocks.h"
#include "render/WalkGround.h"
#include "render/ink/Ink.h"

namespace pathscope {

/// Draws scenes into one image, and each time only where it differs from the scene before. The
/// canvas, figures and video all draw through it. One thread at a time.
class SceneRenderer
{
public:
    enum class Parts { Everything, CellsOnly };

    explicit SceneRenderer(Parts parts = Parts::Everything)
        : m_parts(parts)
    {}

    /// Returns the part of the image that may have changed.
    QRegion render(const Scene& scene, const Viewport& viewport);
    const QImage& image() const { return m_image; }

private:
    /// Here and below, a scene's map is that of its time.
    QRegion draw(const Scene& scene, WalkGround walk, const Viewport& viewport);
    void startOver(const Scene& scene, const Viewport& viewport);
    void paintGround(QRect rect, const Scene& scene);
    void paintCells(QRect rect, const Scene& scene);
    void paintAboveCells(const QRegion& region, const Scene& scene, const DirtyBlocks& dirty);

    Parts m_parts;
    std::optional<Scene> m_scene;
    Viewport m_viewport;
    Sampling m_groundSampling;
    Sampling m_searchSampling;
    std::optional<ReliefScale> m_relief;
    Layer<std::uint8_t> m_sight;
    WalkGround m_walk;
    Ink m_ink;
    QImage m_ground;
    QImage m_image;
};

} // namespace pathscope
