// The tools that change cells.
#include "grid/Edits.h"
#include "grid/Scheduling.h"
#include "render/SceneRenderer.h"
#include "ui/Words.h"
#include "ui/tools/BrushTool.h"

namespace pathscope {

namespace {

Tile wallOrFloor(bool isInverse)
{
    return isInverse ? Tile::Floor : Tile::Wall;
}

Tile materialOrFloor(const ToolOptions& options, bool isInverse)
{
    return options.paintsWeight && !isInverse ? Tile(options.weight) : wallOrFloor(isInverse);
}

QString paintAndExplain(Problem& problem, std::span<const Point> cells, Tile tile)
{
    QString reason = whyNotTiled(problem, cells, tile);
    paintTiles(problem, cells, tile);
    return reason;
}

std::vector<Point> lineOn(const Map& map, Point from, Point to, int size)
{
    std::vector<Point> cells = strokeCells(from, to, size);
    std::erase_if(cells, [&](Point cell) { return !map.contains(cell); });
    return cells;
}

/// Acts between where the pointer was pressed and where it is released.
class SpanTool : public Tool
{
public:
    enum class Shape { Line, Rectangle, Selection };

    SpanTool(const ToolContext& context, Description description, Shape shape)
        : Tool(context, std::move(description))
        , m_shape(shape)
    {}

    bool begin(const Pointer& pointer) override
    {
        m_from = pointer.cell;
        m_to = pointer;
        return true;
    }

    void drag(const Pointer& pointer) override { m_to = pointer; }
    void cancel() override { m_from.reset(); }

    void release() override
    {
        const Point from = std::exchange(m_from, std::nullopt).value_or(m_to.cell);
        const Area area = Area::spanning(from, m_to.cell).intersected(problem().map.area());
        if (m_shape == Shape::Selection) {
            view().select(from == m_to.cell || m_to.isInverse || area.isEmpty() ? Area() : area);
            return;
        }
        const Tile tile = materialOrFloor(options(), m_to.isInverse);
        if (cellCount(from, m_to.cell) > mostCellsAtOnce) {
            drawInBackground(from, area, tile);
            return;
        }
        const auto draw = [&](Problem& edited) {
            if (m_shape == Shape::Line) {
                const auto cells = lineOn(edited.map, from, m_to.cell, options().size);
                explain(cells.empty() ? offTheMapText() : paintAndExplain(edited, cells, tile));
            } else {
                explain(area.isEmpty() ? offTheMapText() : whyNotTiled(edited, area, tile));
                fillArea(edited, area, tile);
            }
        };
        documentToEdit().edit(description().face.text, atEditTime(draw));
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        const Point to = m_from ? m_to.cell : cell;
        const Point from = m_from.value_or(to);
        if (m_shape != Shape::Line)
            highlight(painter, viewport.rectOf(Area::spanning(from, to)));
        else if (cellCount(from, to) <= mostCellsAtOnce)
            highlight(painter, viewport, strokeCells(from, to, options().size));
        else
            highlight(painter, {viewport.centreOf(from), viewport.centreOf(to)},
                      options().size * viewport.shorterSide());
    }

private:
    /// More would hold up the window.
    static constexpr double mostCellsAtOnce = 50'000;

    /// Roughly.
    double cellCount(Point from, Point to) const
    {
        const Area area = Area::spanning(from, to);
        return m_shape == Shape::Line ? double(area.width() + area.height()) * options().size
                                      : double(area.width()) * area.height();
    }

    void drawInBackground(Point from, Area area, Tile tile) const
    {
        if (m_shape == Shape::Rectangle)
            explain(area.isEmpty() ? offTheMapText() : whyNotTiled(problem(), area, tile));
        editInBackground([from, area, tile, to = m_to.cell, size = options().size,
                          isLine = m_shape == Shape::Line](Problem& edited) {
            isLine ? paintTiles(edited, lineOn(edited.map, from, to, size), tile)
                   : fillArea(edited, area, tile);
        });
    }

    Shape m_shape;
    std::optional<Point> m_from;
    Pointer m_to;
};

class FillTool : public Tool
{
public:
    using Tool::Tool;

    bool begin(const Pointer& pointer) override
    {
        const Tile tile = materialOrFloor(options(), pointer.isInverse);
        if (!explain(whyNotFilled(mapAt(problem(), editTime()), pointer.cell, tile)))
            editInBackground(
                [pointer, tile](Problem& edited) { floodFill(edited, pointer.cell, tile); });
        return true;
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        highlight(painter, viewport.rectOf(cell));
    }
};

class PasteTool : public Tool
{
public:
    PasteTool(const ToolContext& context, Map piece, std::function<void()> done)
        : Tool(context, {"paste", {Ui::tr("Paste")}})
        , m_piece(std::move(piece))
        , m_done(std::move(done))
    {
        const auto draw = [scene = Scene{{m_piece}, context.view.style()}](const Task&) {
            const QSize cells(scene.problem.map.width(), scene.problem.map.height());
            const double scale = std::min(1.0, 512.0 / std::max(cells.width(), cells.height()));
            SceneRenderer renderer;
            renderer.render(scene, {(cells * scale).expandedTo({1, 1}), {}, scale});
            return renderer.image();
        };
        m_pictureJob.restart(draw, [this](const QImage& picture) {
            m_picture = picture;
            emit view().pointerChanged();
        });
    }

    bool begin(const Pointer& pointer) override
    {
        if (pointer.isInverse)
            return true;
        if (areaAt(pointer.cell).intersected(problem().map.area()).isEmpty())
            explain(offTheMapText());
        else
            documentToEdit().dab(
                atEditTime([&](Problem& edited) { stamp(edited, m_piece, pointer.cell); }));
        return true;
    }

    void release() override
    {
        Tool::release();
        m_done();
    }

    void cancel() override
    {
        Tool::cancel();
        m_done();
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        const QRectF rect = viewport.rectOf(areaAt(cell));
        painter.setOpacity(0.75);
        painter.drawImage(rect, m_picture);
        highlight(painter, rect);
    }

private:
    Area areaAt(Point corner) const
    {
        return {corner.x, corner.y, corner.x + m_piece.width(), corner.y + m_piece.height()};
    }

    Map m_piece;
    std::function<void()> m_done;
    QImage m_picture;
    Job m_pictureJob;
};

} // namespace

void addPaintTools(Tools& tools, const ToolContext& context)
{
    using enum ToolOptions::Option;
    const auto brush = [&](const Tool::Description& description,
                           const std::function<Tile(bool isInverse)>& tileFor) {
        const auto paint = [tileFor](Problem& edited, std::span<const Point> cells,
                                     bool isInverse) {
            return paintAndExplain(edited, cells, tileFor(isInverse));
        };
        tools.push_back(std::make_unique<BrushTool>(context, description, paint));
    };
    const auto span = [&](const Tool::Description& description, SpanTool::Shape shape) {
        tools.push_back(std::make_unique<SpanTool>(context, description, shape));
    };
    brush(
        {"brush",
         {Ui::tr("Wall Brush"), Ui::tr("Draw walls; the right button erases"), "brush", Qt::Key_B},
         Size},
        wallOrFloor);
    brush({"eraser",
           {Ui::tr("Eraser"), Ui::tr("Erase walls and weights"), "eraser", Qt::Key_E},
           Size},
          [](bool isInverse) { return wallOrFloor(!isInverse); });
    span({"line",
          {Ui::tr("Line"), Ui::tr("Drag a straight line of wall or weight"), "slash-lg", Qt::Key_L},
          Size | Material},
         SpanTool::Shape::Line);
    span({"rectangle",
          {Ui::tr("Rectangle"), Ui::tr("Drag a block of wall or weight"), "square", Qt::Key_R},
          Material},
         SpanTool::Shape::Rectangle);
    tools.push_back(std::make_unique<FillTool>(
        context,
        Tool::Description{"fill",
                          {Ui::tr("Fill"),
                           Ui::tr("Fill an area with wall or weight; the right button clears one"),
                           "paint-bucket", Qt::Key_F},
                          Material}));
    brush(
        {"weight",
         {Ui::tr("Weight Brush"), Ui::tr("Make cells dearer to cross"), "droplet-half", Qt::Key_W},
         Size | Weight},
        [&options = context.options](bool isInverse) {
            return isInverse ? Tile::Floor : Tile(options.weight);
        });
    span({"select",
          {Ui::tr("Select"), Ui::tr("Drag a selection to cut, copy or crop"), "bounding-box",
           Qt::Key_M}},
         SpanTool::Shape::Selection);
    addTerrainTools(tools, context);
}

std::unique_ptr<Tool> makePasteTool(const ToolContext& context, Map piece,
                                    std::function<void()> done)
{
    return std::make_unique<PasteTool>(context, std::move(piece), std::move(done));
}

} // namespace pathscope
