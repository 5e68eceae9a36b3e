// The tools that change cells.
#include "grid/Edits.h"
#include "render/SceneRenderer.h"
#include "ui/Words.h"
#include "ui/tools/Refusals.h"
#include "ui/tools/Tool.h"

namespace pathscope {

namespace {

Tile wallOrFloor(bool isInverse)
{
    return isInverse ? Tile::Floor : Tile::Wall;
}

QString paintAndExplain(Problem& problem, std::span<const Point> cells, Tile tile)
{
    QString reason = whyNotTiled(problem, cells, tile);
    paintTiles(problem, cells, tile);
    return reason;
}

/// Paints all the way along the pointer's track, however fast it moves.
class BrushTool : public Tool
{
public:
    /// Returns what there is to explain.
    using Paint = std::function<QString(Problem&, std::span<const Point> cells, bool isInverse)>;

    BrushTool(const ToolContext& context, Description description, Paint paint)
        : Tool(context, std::move(description))
        , m_paint(std::move(paint))
    {}

    bool begin(const Pointer& pointer) override
    {
        m_last = pointer.cell;
        m_hasMetMap = false;
        drag(pointer);
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        std::vector<Point> cells =
            strokeCells(std::exchange(m_last, pointer.cell), pointer.cell, size());
        std::erase_if(cells, [this](Point cell) { return !problem().map.contains(cell); });
        if (cells.empty())
            return;
        m_hasMetMap = true;
        documentToEdit().dab(
            [&](Problem& edited) { explain(m_paint(edited, cells, pointer.isInverse)); });
    }

    void release() override
    {
        if (!m_hasMetMap)
            explain(offTheMapText());
        Tool::release();
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        highlight(painter, viewport, brushCells(cell, size()));
    }

private:
    int size() const
    {
        return (description().options & ToolOptions::Size) != 0 ? options().size : 1;
    }

    Paint m_paint;
    Point m_last;
    bool m_hasMetMap = false;
};

class SculptTool : public Tool
{
public:
    SculptTool(const ToolContext& context, Description description, Sculpting how)
        : Tool(context, std::move(description))
        , m_how(how)
    {}

    bool begin(const Pointer& pointer) override
    {
        const Map& map = problem().map;
        if (explain(whyNotSculpted(map, pointer.cell)))
            return false;
        m_amount = m_how == Sculpting::Flatten ? map.terrain.value().heights.at(pointer.cell)
                                               : (pointer.isInverse ? -1 : 1) * options().strength;
        sculptAt({m_last = pointer.cell});
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        // Evenly spaced, so that the result does not depend on the pointer's speed.
        std::vector<Point> centres;
        for (const Point cell : cellsAlong(m_last, pointer.cell)) {
            if (distanceBetween(cell, m_last) >= std::max(1.0, options().size / 4.0))
                centres.push_back(m_last = cell);
        }
        sculptAt(centres);
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        highlight(painter, viewport, brushCells(cell, options().size));
    }

private:
    void sculptAt(const std::vector<Point>& centres)
    {
        documentToEdit().dab([&](Problem& edited) {
            for (const Point centre : centres)
                sculpt(edited.map.terrain.value(), m_how, centre, options().size, m_amount);
        });
    }

    Sculpting m_how;
    double m_amount = 0;
    Point m_last;
};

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
        const Tile tile = wallOrFloor(m_to.isInverse);
        documentToEdit().edit(description().look.text, [&](Problem& edited) {
            if (m_shape == Shape::Line) {
                std::vector<Point> cells = strokeCells(from, m_to.cell, options().size);
                std::erase_if(cells, [&](Point cell) { return !edited.map.contains(cell); });
                explain(cells.empty() ? offTheMapText() : paintAndExplain(edited, cells, tile));
            } else {
                explain(area.isEmpty() ? offTheMapText() : whyNotTiled(edited, area, tile));
                fillArea(edited, area, tile);
            }
        });
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        const Point to = m_from ? m_to.cell : cell;
        if (m_shape == Shape::Line)
            highlight(painter, viewport, strokeCells(m_from.value_or(to), to, options().size));
        else
            highlight(painter, viewport.rectOf(Area::spanning(m_from.value_or(to), to)));
    }

private:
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
        if (explain(whyNotFilled(problem().map, pointer.cell, wallOrFloor(pointer.isInverse))))
            return true;
        documentToEdit().editInBackground(
            description().look.text, [pointer](Problem& edited, const Task&) {
                floodFill(edited, pointer.cell, wallOrFloor(pointer.isInverse));
                return Result<>();
            });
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
        const QSize cells(m_piece.width(), m_piece.height());
        const double scale = std::min(1.0, 512.0 / std::max(cells.width(), cells.height()));
        SceneRenderer renderer;
        renderer.render({{m_piece}, context.view.style()},
                        {(cells * scale).expandedTo({1, 1}), {}, scale});
        m_picture = renderer.image();
    }

    bool begin(const Pointer& pointer) override
    {
        if (pointer.isInverse)
            return true;
        if (areaAt(pointer.cell).intersected(problem().map.area()).isEmpty())
            explain(offTheMapText());
        else
            documentToEdit().dab([&](Problem& edited) { stamp(edited, m_piece, pointer.cell); });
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
};

void addTerrainTools(Tools& tools, const ToolContext& context)
{
    using enum ToolOptions::Option;
    const auto sculptor = [&](const QString& id, const Actions::Look& look, int used,
                              Sculpting how) {
        tools.push_back(
            std::make_unique<SculptTool>(context, Tool::Description{id, look, used, true}, how));
    };
    sculptor("raise", {Ui::tr("Raise"), Ui::tr("Raise the ground"), "arrow-bar-up", Qt::Key_U},
             Size | Strength, Sculpting::Raise);
    sculptor("lower", {Ui::tr("Lower"), Ui::tr("Lower the ground"), "arrow-bar-down", Qt::Key_D},
             Size | Strength, Sculpting::Lower);
    sculptor("smooth", {Ui::tr("Smooth"), Ui::tr("Smooth the ground"), "water", Qt::Key_T}, Size,
             Sculpting::Smooth);
    sculptor("flatten",
             {Ui::tr("Flatten"), Ui::tr("Level the ground to where the stroke begins"),
              "arrows-collapse", Qt::Key_A},
             Size, Sculpting::Flatten);

    const auto paintCover = [&options = context.options](
                                Problem& edited, std::span<const Point> cells, bool isInverse) {
        Terrain& terrain = edited.map.terrain.value();
        for (const Point cell : cells)
            terrain.cover.set(cell, isInverse ? terrain.profile.defaultCover() : options.cover);
        return whyCoverIsIdle(edited.map, cells);
    };
    const auto paintRoad = [&options = context.options](
                               Problem& edited, std::span<const Point> cells, bool isInverse) {
        for (const Point cell : cells)
            edited.map.terrain.value().setRoad(cell, isInverse ? Road::None : options.road);
        return whyRoadIsIdle(edited.map, cells);
    };
    tools.push_back(std::make_unique<BrushTool>(
        context,
        Tool::Description{
            "cover",
            {Ui::tr("Land Cover"), Ui::tr("Paint a class of ground"), "tree", Qt::Key_C},
            Size | Cover,
            true},
        paintCover));
    tools.push_back(std::make_unique<BrushTool>(
        context,
        Tool::Description{"road",
                          {Ui::tr("Road"), Ui::tr("Draw a road; the right button removes one"),
                           "signpost-split", Qt::Key_P},
                          Size | RoadClass,
                          true},
        paintRoad));
}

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
    span({"line", {Ui::tr("Line"), Ui::tr("Drag a straight wall"), "slash-lg", Qt::Key_L}, Size},
         SpanTool::Shape::Line);
    span({"rectangle", {Ui::tr("Rectangle"), Ui::tr("Drag a block of wall"), "square", Qt::Key_R}},
         SpanTool::Shape::Rectangle);
    tools.push_back(std::make_unique<FillTool>(
        context, Tool::Description{"fill",
                                   {Ui::tr("Fill"),
                                    Ui::tr("Fill an area with wall; the right button clears one"),
                                    "paint-bucket", Qt::Key_F}}));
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
