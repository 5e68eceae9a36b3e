#pragma once

#include "document/Playback.h"
#include "render/Viewport.h"
#include "ui/Actions.h"
#include "ui/ViewState.h"

#include <QPainter>

namespace pathscope {

/// The settings that the tools share.
struct ToolOptions
{
    enum Option {
        None = 0,
        Size = 1,
        Weight = 2,
        Strength = 4,
        Cover = 8,
        RoadClass = 16,
        Material = 32
    };

    int size = 1;
    int weight = 5;
    double strength = 5;
    std::uint8_t cover = 0;
    Road road = Road::Medium;
    bool paintsWeight = false; ///< instead of wall, with the tools that have a Material
};

/// What a tool works on and with.
struct ToolContext
{
    using Remark = std::function<void(const QString&)>;

    Document& document;
    const Playback& playback;
    ViewState& view;
    const ToolOptions& options;
    const Remark& remark;
};

/// What the pointer does on a canvas. The right button does the opposite, where there is one.
class Tool
{
public:
    /// What a problem must have for the tool to be offered.
    enum class Needs { Nothing, OnePath, Agents, Terrain };

    struct Description
    {
        QString id;
        Actions::Face face;
        int options = ToolOptions::None;
        Needs needs = Needs::Nothing;
    };

    struct Pointer
    {
        Point cell;
        bool isInverse = false;
        double reach = 0; ///< in cells: how near a marker must be to be picked
    };

    Tool(const ToolContext& context, Description description)
        : m_context(context)
        , m_description(std::move(description))
    {}
    virtual ~Tool() = default;

    const Description& description() const { return m_description; }

    /// False leaves the drag to the canvas, which pans.
    bool press(const Pointer& pointer);
    virtual void drag(const Pointer&) {}
    virtual void release() { document().endStroke(m_description.face.text); }
    virtual void cancel() { document().cancelStroke(); }

    virtual Qt::CursorShape cursorAt(const Pointer&) const { return Qt::CrossCursor; }
    /// Shows what a press here, or the present drag, would do.
    virtual void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const = 0;

protected:
    virtual bool begin(const Pointer& pointer) = 0;

    /// Tells the user, unless `reason` is empty. Returns whether there was one.
    bool explain(const QString& reason) const;
    void withdrawExplanation() const { m_context.remark({}); }
    /// Says where the edit goes, if that is not the pane that it is made in.
    Document& documentToEdit() const;
    /// The time step that an edit is scheduled for, if any. Only tiles can be.
    std::optional<int> editTime() const;
    /// The same edit, made at that time. It is for this thread.
    Document::Edit atEditTime(const Document::Edit& edit) const;

    /// One undo step, at that time too. The edit must own what it uses.
    void editInBackground(const Document::Edit& edit) const;

    ViewState& view() const { return m_context.view; }
    Document& document() const { return m_context.document; }
    const Problem& problem() const { return m_context.document.problem(); }
    const ToolOptions& options() const { return m_context.options; }

    static void highlight(QPainter& painter, const Viewport& viewport,
                          std::span<const Point> cells);
    static void highlight(QPainter& painter, QRectF rect);
    static void highlight(QPainter& painter, QLineF line, double width);

private:
    ToolContext m_context;
    Description m_description;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

void addMarkerTools(Tools& tools, const ToolContext& context);
void addAgentTool(Tools& tools, const ToolContext& context);
void addPaintTools(Tools& tools, const ToolContext& context);
void addTerrainTools(Tools& tools, const ToolContext& context);

/// Carries a piece of map under the pointer until a click puts it down, and then calls `done`.
std::unique_ptr<Tool> makePasteTool(const ToolContext& context, Map piece,
                                    std::function<void()> done);

} // namespace pathscope
