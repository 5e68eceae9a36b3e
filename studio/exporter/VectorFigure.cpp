#include "exporter/VectorFigure.h"

#include "formats/OutputFile.h"
#include "render/SceneRenderer.h"
#include "render/Vectors.h"

#include <QBuffer>
#include <QPainterPath>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <map>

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

/// Each colour is one shape that also runs under those painted after it, so no hairline shows
/// between them. Gives up on a picture of many colours.
bool paintAsShapes(QPainter& painter, const QImage& cells, QRectF target)
{
    std::map<QRgb, int> rankOf;
    const Area all{0, 0, cells.width(), cells.height()};
    all.forEach(
        [&](Point cell) { rankOf.emplace(cells.pixel(cell.x, cell.y), int(rankOf.size())); });
    if (rankOf.size() > 12)
        return false;
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / cells.width(), target.height() / cells.height());
    for (int rank = 0; rank < int(rankOf.size()); ++rank) {
        // Rows of whole cells meet exactly. QPainterPath::simplified() would drop some of them.
        QPainterPath shape;
        shape.setFillRule(Qt::WindingFill);
        for (int y = 0; y < cells.height(); ++y) {
            for (int x = 0; x < cells.width(); ++x) {
                const int first = x;
                while (x < cells.width() && rankOf[cells.pixel(x, y)] >= rank)
                    ++x;
                if (x > first)
                    shape.addRect(first, y, x - first, 1);
            }
        }
        const auto colour =
            std::ranges::find(rankOf, rank, [](const auto& entry) { return entry.second; });
        painter.fillPath(shape, QColor(colour->first));
    }
    painter.restore();
    return true;
}

void paintPane(QPainter& painter, const Composition::Pane& pane)
{
    const Scene& scene = pane.scene;
    const Area area = pane.viewport.visibleArea().intersected(scene.problem.map.area());
    if (area.isEmpty())
        return;
    const QRectF target = pane.viewport.rectOf(area);
    const bool isTerrain = scene.problem.map.terrain.has_value();
    if (isTerrain || area.width() * area.height() > 80 * 80
        || !paintAsShapes(painter, cellsOf(scene, area, 1), target)) {
        // Enlarged, so that a viewer's smoothing does not blur the cells.
        const double enlargement =
            (isTerrain ? 1200.0 : 2048.0) / std::max(area.width(), area.height());
        const QImage cells =
            cellsOf(scene, area, enlargement >= 1 ? std::floor(enlargement) : enlargement);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        // A palette loses nothing of a maze, and makes a far smaller PNG.
        const QImage indexed = cells.convertToFormat(QImage::Format_Indexed8, Qt::AvoidDither);
        painter.drawImage(target,
                          indexed.convertToFormat(cells.format()) == cells ? indexed : cells);
    }
    paintVectors(painter, scene, pane.viewport, nullptr);
}

void paintFigure(QPainter& painter, const Composition& composition)
{
    const Layout& layout = composition.layout();
    const bool showsPart = composition.settings().view || composition.settings().followsSearch;
    composition.paintFixedParts(painter);
    for (std::size_t index = 0; index < layout.panes.size(); ++index) {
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
