// The tools that change heights, land cover and roads.
#include "ui/Words.h"
#include "ui/tools/BrushTool.h"

namespace pathscope {

namespace {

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

} // namespace

void addTerrainTools(Tools& tools, const ToolContext& context)
{
    using enum ToolOptions::Option;
    const auto sculptor = [&](const QString& id, const Actions::Face& face, int used,
                              Sculpting how) {
        tools.push_back(std::make_unique<SculptTool>(
            context, Tool::Description{id, face, used, Tool::Needs::Terrain}, how));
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
            Tool::Needs::Terrain},
        paintCover));
    tools.push_back(std::make_unique<BrushTool>(
        context,
        Tool::Description{"road",
                          {Ui::tr("Road"), Ui::tr("Draw a road; the right button removes one"),
                           "signpost-split", Qt::Key_P},
                          Size | RoadClass,
                          Tool::Needs::Terrain},
        paintRoad));
}

} // namespace pathscope
