#include "exporter/VectorInk.h"

#include "render/ink/Ink.h"

#include <QPainterPath>

namespace pathscope {

namespace {

/// What is drawn with one pen or brush.
struct InkBatch
{
    QColor colour;
    double width = 0;
    double strength = 1; ///< by which every opacity is multiplied
    QPainterPath lines;
    std::vector<std::pair<QPolygonF, double>> areas; ///< with their opacity
    std::vector<std::pair<QPointF, double>> discs;   ///< with their radius
};

QColor withOpacity(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

/// Gathers a scene's marks by colour, from the bottom up, until there are too many.
class InkBatches
{
public:
    InkBatches(const Scene& scene, const Viewport& viewport)
        : m_viewport(viewport)
        , m_bounds({}, viewport.size)
        , m_rimColour(withOpacity(scene.style.theme->floor, rimOpacity))
    {
        if (scene.state())
            addShapes(scene);
        for (const NodeTree& tree : nodeTreesOf(scene))
            addTree(tree);
    }

    bool areTooMany() const { return m_pointCount > mostPoints; }

    void paint(QPainter& painter) const
    {
        for (const InkBatch& batch : m_batches) {
            painter.setOpacity(batch.strength);
            painter.setPen(Qt::NoPen);
            for (const auto& [corners, opacity] : batch.areas) {
                painter.setBrush(withOpacity(batch.colour, opacity));
                painter.drawPolygon(corners);
            }
            if (!batch.lines.isEmpty())
                painter.strokePath(batch.lines, QPen(batch.colour, batch.width, Qt::SolidLine,
                                                     Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(batch.colour);
            for (const auto& [centre, radius] : batch.discs)
                painter.drawEllipse(centre, radius, radius);
        }
    }

private:
    static constexpr std::size_t mostPoints = 200'000;

    void addLine(InkBatch& batch, std::span<const QPointF> points)
    {
        if (points.size() == 1)
            addDisc(batch, points[0], batch.width * 0.7);
        for (std::size_t index = 1; index < points.size(); ++index) {
            const auto line = clipped(QLineF(points[index - 1], points[index]), m_bounds);
            if (!line)
                continue;
            if (batch.lines.isEmpty() || batch.lines.currentPosition() != line->p1())
                batch.lines.moveTo(line->p1());
            batch.lines.lineTo(line->p2());
            m_pointCount += 2;
        }
    }

    void addDisc(InkBatch& batch, QPointF centre, double radius)
    {
        if (encloses(m_bounds, centre)) {
            batch.discs.emplace_back(centre, radius);
            m_pointCount += 4;
        }
    }

    void addArea(InkBatch& batch, const std::vector<QPointF>& corners, double opacity)
    {
        if (opacity == 0)
            return;
        const std::vector<QPointF> seen = clipped(corners, m_bounds);
        if (!seen.empty())
            batch.areas.emplace_back(QList(seen.begin(), seen.end()), opacity);
        m_pointCount += seen.size();
    }

    void addShapes(const Scene& scene)
    {
        const Drawing& drawing = scene.moment->state.drawing();
        Outliner outliner(m_viewport, scene);
        const Crowding crowding(scene, m_viewport);
        m_batches.push_back({m_rimColour, outliner.rimWidth(), crowding.leastStrength()});
        for (const Drawing::Layer& layer : drawing.layers) {
            const auto colour = scene.colourOfLayer(layer.textId);
            m_batches.push_back({colour ? withOpacity(*colour, strokeOpacity) : QColor(),
                                 outliner.lineWidth(), crowding.strengthOf(layer.textId)});
        }
        for (std::uint32_t id = 0; id < drawing.drawnCount && !areTooMany(); ++id) {
            const Shape shape = scene.moment->run->shapes()[id];
            if (shape.type == PATHSCOPE_TEXT
                || !isOnShow(drawing, NodesInFocus::of(scene), id, shape))
                continue;
            InkBatch& batch = m_batches[1 + drawing.indexOfLayer(shape.layer).value_or(0)];
            const Outline* const outline =
                batch.colour.isValid() ? outliner.outlineOf(shape) : nullptr;
            if (!outline)
                continue;
            addArea(batch, outline->points, outline->fillOpacity);
            addArea(batch, outline->head, strokeOpacity);
            for (const std::vector<QPointF>* points : {&outline->points, &outline->head}) {
                addLine(batch, *points);
                if (scene.hasBusyGround())
                    addLine(m_batches.front(), *points);
            }
        }
    }

    void addTree(const NodeTree& tree)
    {
        const NodeSizes sizes(tree.scene, m_viewport);
        InkBatch rims{m_rimColour, sizes.lineWidth + 2 * sizes.rim};
        std::array lines{InkBatch{tree.colours.lines[0], sizes.lineWidth},
                         InkBatch{tree.colours.lines[1], sizes.lineWidth}};
        std::map<std::uint8_t, InkBatch> heated;
        std::map<Look, InkBatch> dots;
        const SearchState& state = tree.scene.moment->state;
        const Nodes& nodes = state.nodes();
        const Heat heat(tree.scene);
        for (Node node = nodes.firstOwn(); node < nodes.end() && !areTooMany(); ++node) {
            const NodeMark mark = markOf(node, state, heat);
            const auto centre = pixelOf(node, nodes, m_viewport);
            if (mark.look == Look::Unseen || !centre)
                continue;
            const std::array line{*centre,
                                  pixelOf(mark.parent, nodes, m_viewport).value_or(*centre)};
            InkBatch& own = mark.heat ? heated[*mark.heat] : dots[mark.look];
            own.colour = mark.heat ? heatColour(*mark.heat / 255.0, *tree.scene.style.theme)
                                   : tree.colours.dots[std::size_t(mark.look)];
            own.width = sizes.lineWidth;
            addLine(mark.heat ? own : lines[mark.side], line);
            addDisc(own, *centre, sizes.radius);
            if (sizes.rim > 0) {
                addLine(rims, line);
                addDisc(rims, *centre, sizes.radius + sizes.rim);
            }
        }
        m_batches.insert(m_batches.end(), {rims, lines[0], lines[1]});
        for (const auto& [share, batch] : heated)
            m_batches.push_back(batch);
        for (const auto& [look, batch] : dots)
            m_batches.push_back(batch);
    }

    Viewport m_viewport;
    QRectF m_bounds;
    QColor m_rimColour;
    std::vector<InkBatch> m_batches;
    std::size_t m_pointCount = 0;
};

} // namespace

void paintInkAsVectors(QPainter& painter, const Scene& scene, const Viewport& viewport)
{
    Ink ink;
    DirtyBlocks dirty(viewport.size);
    ink.follow(scene, viewport, dirty);
    if (ink.isBlank())
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    if (const InkBatches batches(scene, viewport); !batches.areTooMany()) {
        batches.paint(painter);
    } else {
        QImage image(viewport.size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        ink.paint(image, image.rect());
        painter.drawImage(image.rect(), image);
    }
    painter.restore();
    paintTexts(painter, ink.texts(), scene, viewport, nullptr);
}

} // namespace pathscope
