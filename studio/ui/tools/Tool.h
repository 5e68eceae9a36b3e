#pragma once

#include "render/Viewport.h"
#include "ui/Studio.h"

#include <QPainter>

namespace pathscope {

/// The settings that the tools share.
struct ToolOptions
{
    enum Option { None = 0, Size = 1, Weight = 2, Strength = 4, Cover = 8, RoadClass = 16 };

    int size = 1;
    int weight = 5;
    double strength = 5;
    std::uint8_t cover = 0;
    Road road = Road::Medium;
};

/// What the pointer does on a canvas. The right button does the opposite, where there is one.
class Tool
{
public:
    struct Description
    {
        QString id;
        Actions::Look look;
        int options = ToolOptions::None;
        bool needsTerrain = false;
    };

    struct Pointer
    {
        Point cell;
        bool isInverse = false;
        double reach = 0; ///< in cells: how near a marker must be to be picked
    };

    Tool(Studio& studio, const ToolOptions& options, Description description)
        : m_studio(studio)
        , m_options(options)
        , m_description(std::move(description))
    {}
    virtual ~Tool() = default;

    const Description& description() const { return m_description; }

    /// False leaves the drag to the canvas, which pans.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer&) {}
    virtual void release() { document().endStroke(m_description.look.text); }
    virtual void cancel() { document().cancelStroke(); }

    virtual Qt::CursorShape cursorAt(const Pointer&) const { return Qt::CrossCursor; }
    /// Shows what a press here, or the present drag, would do.
    virtual void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const = 0;

protected:
    Studio& studio() const { return m_studio; }
    Document& document() const { return m_studio.document; }
    const Problem& problem() const { return m_studio.document.problem(); }
    const ToolOptions& options() const { return m_options; }

    static void highlight(QPainter& painter, const Viewport& viewport,
                          std::span<const Point> cells);
    static void highlight(QPainter& painter, QRectF rect);

private:
    Studio& m_studio;
    const ToolOptions& m_options;
    Description m_description;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

void addMarkerTools(Tools& tools, Studio& studio, const ToolOptions& options);
void addPaintTools(Tools& tools, Studio& studio, const ToolOptions& options);

/// Carries a piece of map under the pointer until a click puts it down, and then calls `done`.
std::unique_ptr<Tool> makePasteTool(Studio& studio, const ToolOptions& options, Map piece,
                                    std::function<void()> done);

} // namespace pathscope
