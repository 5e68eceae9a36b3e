#pragma once

#include "exporter/Composition.h"
#include "render/SceneRenderer.h"
#include "render/TreePainter.h"

namespace pathscope {

/// Draws a composition as pixels, each time only where it has changed.
class FrameMaker
{
public:
    explicit FrameMaker(Composition composition)
        : m_composition(std::move(composition))
        , m_renderers(m_composition.panes().size())
        , m_image(m_composition.layout().size, QImage::Format_RGB32)
    {
        QPainter painter(&m_image);
        m_composition.paintFixedParts(painter);
    }

    const Composition& composition() const { return m_composition; }
    const QImage& image() const { return m_image; }

    /// Returns what may differ from the frame before.
    QRegion draw(double iteration, const Task& task = {})
    {
        if (std::exchange(m_iteration, iteration) == iteration)
            return {};
        m_composition.seekTo(iteration, task);
        QPainter painter(&m_image);
        QRegion changed = m_composition.paintChangingParts(painter);
        for (std::size_t index = 0; index < m_renderers.size(); ++index) {
            const Composition::Pane& pane = m_composition.panes()[index];
            if (pane.tree) {
                const QRect rect = m_composition.layout().panes[index].tree;
                painter.drawImage(rect.topLeft(),
                                  renderTree(pane.tree->tree(), pane.scene, pane.tree->viewport()));
                changed |= rect;
            }
            if (!pane.showsMap)
                continue;
            const QPoint corner = m_composition.layout().panes[index].scene.topLeft();
            const QRegion region = m_renderers[index].render(pane.scene, pane.viewport);
            for (const QRect rect : region)
                painter.drawImage(rect.topLeft() + corner, m_renderers[index].image(), rect);
            // Darkening leaves a marker whole that reaches over the edge.
            painter.save();
            painter.translate(corner);
            painter.setCompositionMode(QPainter::CompositionMode_Darken);
            m_composition.paintEdgeOfMap(painter, pane);
            painter.restore();
            changed |= region.translated(corner) | m_composition.paintRulers(painter, index);
        }
        return changed;
    }

private:
    Composition m_composition;
    std::vector<SceneRenderer> m_renderers;
    QImage m_image;
    double m_iteration = -1;
};

} // namespace pathscope
