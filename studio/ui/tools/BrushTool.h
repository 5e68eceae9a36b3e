#pragma once

#include "grid/Edits.h"
#include "ui/tools/Refusals.h"
#include "ui/tools/Tool.h"

namespace pathscope {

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
        documentToEdit().dab(atEditTime(
            [&](Problem& edited) { explain(m_paint(edited, cells, pointer.isInverse)); }));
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

} // namespace pathscope
