#include "exporter/VectorFigure.h"

#include "exporter/CellShapes.h"
#include "exporter/VectorInk.h"
#include "formats/OutputFile.h"
#include "render/SceneRenderer.h"
#include "render/TreePainter.h"
#include "render/Vectors.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pathscope {

namespace {

QImage cellsOf(const Scene& scene, Area area, double pixelsPerCell)
{
    const QSize size = (toRect(area).size() * pixelsPerCell).toSize().expandedTo({1, 1});
    Scene scaled = scene;
    scaled.pixelRatio = std::max(1.0, size.width() / 1000.0);
    SceneRenderer renderer(SceneRenderer::Parts::CellsOnly);
    renderer.render(scaled, {size, -toRect(area).topLeft() * pixelsPerCell, pixelsPerCell});
    return renderer.image();
}

void paintPane(QPainter& painter, const Composition::Pane& pane)
{
    const Scene& scene = pane.scene;
    const Area area = pane.viewport.visibleArea().intersected(scene.problem.map.area());
    if (area.isEmpty())
        return;
    const QRectF target = pane.viewport.rectOf(area);
    const bool isShaded = hasRelief(scene.problem.map);
    if (isShaded || area.width() * area.height() > 80 * 80
        || !paintAsShapes(painter, cellsOf(scene, area, 1), target)) {
        // Enlarged, so that a viewer's smoothing does not blur the cells.
        const double enlargement =
            (isShaded ? 1200.0 : 2048.0) / std::max(area.width(), area.height());
        const QImage cells =
            cellsOf(scene, area, enlargement >= 1 ? std::floor(enlargement) : enlargement);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        // A palette loses nothing of a maze, and makes a far smaller PNG.
        const QImage indexed = cells.convertToFormat(QImage::Format_Indexed8, Qt::AvoidDither);
        painter.drawImage(target,
                          indexed.convertToFormat(cells.format()) == cells ? indexed : cells);
    }
    paintGridLines(painter, scene, pane.viewport);
    paintInkAsVectors(painter, scene, pane.viewport);
    paintVectors(painter, scene, pane.viewport, nullptr);
}

void paintFigure(QPainter& painter, const Composition& composition)
{
    const Layout& layout = composition.layout();
    const bool showsPart = composition.settings().view || composition.settings().followsSearch;
    composition.paintFixedParts(painter);
    for (std::size_t index = 0; index < layout.panes.size(); ++index) {
        if (const Composition::Pane& pane = composition.panes()[index]; pane.tree) {
            painter.save();
            painter.translate(layout.panes[index].tree.topLeft());
            paintTree(painter, pane.tree->tree(), pane.scene, pane.tree->viewport());
            painter.restore();
            if (!pane.showsMap)
                continue;
        }
        const QRect rect = layout.panes[index].scene;
        if (showsPart) {
            // QSvgGenerator drops clipping, so a part of a map goes in as a picture.
            SceneRenderer renderer;
            renderer.render(composition.panes()[index].scene, composition.panes()[index].viewport);
            painter.setRenderHint(QPainter::LosslessImageRendering);
            painter.drawImage(rect, renderer.image());
            continue;
        }
        painter.save();
        painter.translate(rect.topLeft());
        paintPane(painter, composition.panes()[index]);
        painter.restore();
    }
    composition.paintChangingParts(painter);
}

} // namespace

Result<> writeVectorFigure(const Composition& composition, QIODevice& output)
{
    const QSize size = composition.layout().size;
    const double dotsPerMillimetre = size.width() / composition.settings().widthMillimetres;
    std::unique_ptr<QPaintDevice> device;
    if (composition.settings().format == MediaFormat::Svg) {
        auto svg = std::make_unique<QSvgGenerator>();
        svg->setOutputDevice(&output);
        // At this resolution, the generator's whole pixels are tenths of a millimetre.
        svg->setResolution(254);
        svg->setSize((QSizeF(size) / dotsPerMillimetre * 10).toSize());
        svg->setViewBox(QRect({}, size));
        svg->setTitle("Pathscope");
        svg->setDescription({});
        device = std::move(svg);
    } else {
        auto pdf = std::make_unique<QPdfWriter>(&output);
        pdf->setCreator("Pathscope");
        pdf->setPageLayout({QPageSize(QSizeF(size) / dotsPerMillimetre, QPageSize::Millimeter, {},
                                      QPageSize::ExactMatch),
                            QPageLayout::Portrait,
                            {}});
        device = std::move(pdf);
    }
    QPainter painter(device.get());
    if (composition.settings().format == MediaFormat::Pdf)
        painter.setWindow(QRect({}, size));
    paintFigure(painter, composition);
    return painter.end() ? Result<>() : cannotWrite(output.errorString().toStdString());
}

} // namespace pathscope
