#include "exporter/VectorFigure.h"

#include "exporter/CellShapes.h"
#include "exporter/VectorInk.h"
#include "formats/OutputFile.h"
#include "plot/PictureFiles.h"
#include "render/GridLines.h"
#include "render/SceneRenderer.h"
#include "render/TreePainter.h"
#include "render/Vectors.h"

#include <QBuffer>
#include <QPdfWriter>

namespace pathscope {

namespace {

QImage cellsOf(const Composition::Pane& pane, Area area, double pixelsPerCell)
{
    const QSize size = (toRect(area).size() * pixelsPerCell).toSize().expandedTo({1, 1});
    // Hatching and patterns come out as large as in a picture of pixels.
    Scene scaled = pane.scene;
    scaled.pixelRatio = std::max(1.0, scaled.pixelRatio * pixelsPerCell / pane.viewport.scale);
    SceneRenderer renderer(SceneRenderer::Parts::CellsOnly);
    renderer.render(scaled, {size, -toRect(area).topLeft() * pixelsPerCell, pixelsPerCell});
    return renderer.image();
}

void paintPane(QPainter& painter, const Composition& composition, const Composition::Pane& pane)
{
    const Scene& scene = pane.scene;
    // A cell that only touches the edge is not in view.
    const QRectF inside = QRectF({}, pane.viewport.size).adjusted(0.01, 0.01, -0.01, -0.01);
    const Area area = pane.viewport.areaOf(inside).intersected(scene.problem.map.area());
    if (area.isEmpty())
        return;
    const QRectF target = pane.viewport.rectOf(area);
    const bool isShaded = hasRelief(scene.problem.map);
    if (isShaded || area.width() * area.height() > 80 * 80
        || !paintAsShapes(painter, cellsOf(pane, area, 1), target)) {
        // Enlarged, so that a viewer's smoothing does not blur the cells.
        const double enlargement =
            (isShaded ? 1200.0 : 2048.0) / std::max(area.width(), area.height());
        const QImage cells =
            cellsOf(pane, area, enlargement >= 1 ? std::floor(enlargement) : enlargement);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        // A palette loses nothing of a maze, and makes a far smaller PNG.
        const QImage indexed = cells.convertToFormat(QImage::Format_Indexed8, Qt::AvoidDither);
        painter.drawImage(target,
                          indexed.convertToFormat(cells.format()) == cells ? indexed : cells);
    }
    const GridLines grid = gridLinesOf(scene, pane.viewport);
    for (const QRect line : grid.lines)
        painter.fillRect(line, grid.colour);
    composition.paintEdgeOfMap(painter, pane);
    paintInkAsVectors(painter, scene, pane.viewport);
    Scene now = scene;
    now.problem.map = scene.mapNow();
    paintVectors(painter, now, pane.viewport, nullptr);
}

/// Paints a drawing, whose origin is the rectangle's corner, and cuts it to that rectangle.
using Clipper = std::function<void(QRect, const std::function<void(QPainter&)>& drawing)>;

void paintFigure(QPainter& painter, const Composition& composition, const Clipper& paintClipped)
{
    const Layout& layout = composition.layout();
    const bool showsPart = composition.settings().view || composition.settings().followsSearch;
    composition.paintFixedParts(painter);
    for (std::size_t index = 0; index < layout.panes.size(); ++index) {
        const Composition::Pane& pane = composition.panes()[index];
        const auto paintAt = [&](QRect rect, const auto& drawing) {
            painter.save();
            painter.translate(rect.topLeft());
            drawing(painter);
            painter.restore();
        };
        const auto map = [&](QPainter& target) { paintPane(target, composition, pane); };
        if (pane.tree)
            paintAt(layout.panes[index].tree, [&](QPainter& target) {
                paintTree(target, pane.tree->tree(), pane.scene, pane.tree->viewport());
            });
        composition.paintRulers(painter, index);
        if (pane.showsMap && showsPart)
            paintClipped(layout.panes[index].scene, map);
        else if (pane.showsMap)
            paintAt(layout.panes[index].scene, map);
    }
    composition.paintChangingParts(painter);
}

QByteArray svgOf(QSize size, QSizeF millimetres, const std::function<void(QPainter&)>& drawing)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    // At this resolution, the generator's whole pixels are tenths of a millimetre.
    setUpSvg(svg, 254, (millimetres * 10).toSize(), size);
    QPainter painter(&svg);
    drawing(painter);
    painter.end();
    return portableSvg(buffer.data());
}

/// QSvgGenerator drops clipping. So what must be cut is generated apart, and its elements are put
/// into a group with a clip path.
Result<> writeSvg(const Composition& composition, QSizeF millimetres, QIODevice& output)
{
    const QSize size = composition.layout().size;
    const QByteArray endOfHead = "</defs>";
    const QByteArray end = "</svg>";
    QByteArray groups;
    const auto clipper = [&](QRect rect, const std::function<void(QPainter&)>& drawing) {
        const QByteArray part = svgOf(size, millimetres, drawing);
        groups += fmt::format("<clipPath id=\"pane-{0}-{1}\"><rect width=\"{2}\" height=\"{3}\"/>"
                              "</clipPath>\n<g transform=\"translate({0},{1})\" "
                              "clip-path=\"url(#pane-{0}-{1})\">",
                              rect.x(), rect.y(), rect.width(), rect.height())
                      .c_str();
        groups += part.first(part.lastIndexOf(end)).mid(part.indexOf(endOfHead) + endOfHead.size());
        groups += "</g>\n";
    };
    QByteArray svg = svgOf(size, millimetres,
                           [&](QPainter& painter) { paintFigure(painter, composition, clipper); });
    svg.insert(svg.lastIndexOf(end), groups);
    return output.write(svg) == svg.size() ? Result<>()
                                           : cannotWrite(output.errorString().toStdString());
}

Result<> writePdf(const Composition& composition, QSizeF millimetres, QIODevice& output)
{
    QPdfWriter pdf(&output);
    setUpPdf(pdf, millimetres);
    QPainter painter(&pdf);
    painter.setWindow(QRect({}, composition.layout().size));
    paintFigure(painter, composition, [&](QRect rect, const auto& drawing) {
        painter.save();
        painter.setClipRect(QRectF(rect));
        painter.translate(rect.topLeft());
        drawing(painter);
        painter.restore();
    });
    return painter.end() ? Result<>() : cannotWrite(output.errorString().toStdString());
}

} // namespace

Result<> writeVectorFigure(const Composition& composition, QIODevice& output)
{
    const QSizeF size = composition.layout().size;
    const QSizeF millimetres = size * composition.settings().widthMillimetres / size.width();
    return composition.settings().format == MediaFormat::Svg
               ? writeSvg(composition, millimetres, output)
               : writePdf(composition, millimetres, output);
}

} // namespace pathscope
