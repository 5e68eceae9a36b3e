#include "ui/canvas/Canvas.h"

#include "analysis/PlanQueries.h"
#include "render/Rulers.h"
#include "ui/canvas/Overlays.h"

#include <QMouseEvent>

namespace pathscope {

Canvas::Canvas(Document& document, ViewState& view, ToolBox& tools)
    : m_document(document)
    , m_view(view)
    , m_tools(tools)
{
    setObjectName("canvas");
    setAccessibleName(tr("Map"));
    setAccessibleDescription(
        tr("Alt and the arrow keys choose a cell, and Enter uses the tool on it."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 80);
    connect(&m_view, &ViewState::pointerChanged, this, &Canvas::followPointer);
    connect(&tools, &ToolBox::toolChanged, this, qOverload<>(&QWidget::update));
}

void Canvas::setTrack(Track* track, bool isOneOfSeveral)
{
    m_track = track;
    m_isOneOfSeveral = isOneOfSeveral;
    update();
}

void Canvas::refresh()
{
    if (!m_track || !isVisible() || m_viewport.size.isEmpty())
        return;
    Scene scene = m_view.sceneOf(*m_track);
    const double ratio = scene.pixelRatio = devicePixelRatio();
    scene.furniture = Furniture{fontInfo().pixelSize() * 0.9 * ratio};
    const Viewport pixels{m_viewport.size * ratio, m_viewport.origin * ratio,
                          m_viewport.scale * ratio, m_viewport.aspect};
    const auto draw = [renderer = m_renderer, scene, pixels](const Task&) {
        const QRect changed = renderer->render(scene, pixels).boundingRect();
        return std::pair(changed, changed.isEmpty() ? QImage() : renderer->image().copy(changed));
    };
    m_job.enqueue(
        draw, [this, ratio, pixels, viewport = m_viewport](const std::pair<QRect, QImage>& patch) {
            const bool isWhole = patch.first.size() == pixels.size;
            if (isWhole)
                m_picture = patch.second;
            else if (!patch.first.isEmpty())
                QPainter(&m_picture).drawImage(patch.first.topLeft(), patch.second);
            m_pictureViewport = viewport;
            const QRectF changed(QPointF(patch.first.topLeft()) / ratio,
                                 QSizeF(patch.first.size()) / ratio);
            update(viewport == m_viewport ? changed.toAlignedRect() : rect());
        });
}

void Canvas::setView(QPointF centre, double scale)
{
    m_viewport = {size(), {}, scale, cellAspect()};
    m_viewport.place(centre, QRectF(rect()).center());
    m_viewport.origin = m_viewport.origin.toPoint();
    update();
    refresh();
}

double Canvas::cellAspect() const
{
    return m_track ? cellAspectOf(m_document.problemOf(*m_track).map) : 1;
}

Viewport Canvas::fittingViewport() const
{
    const Area area = m_track ? m_document.problemOf(*m_track).map.area() : Area{0, 0, 1, 1};
    const QRectF cells = toRect(area);
    QMargins margins(14, m_isOneOfSeveral ? captionHeight(fontMetrics()) + 14 : 14, 14, 14);
    if (m_view.showsRulers()) {
        const QSize rulers = rulerThickness(fontMetrics(), area);
        margins += QMargins(rulers.width() - 10, rulers.height() - 6, 0, 0);
    }
    const QSize room = size().shrunkBy(margins).expandedTo({8, 8});
    const double largestCell = std::max(96.0, 7.0 * fontInfo().pixelSize());
    const double exact =
        std::min(Viewport::fitting(cells, room, false, cellAspect()).scale, largestCell);
    Viewport viewport{size(), {}, exact > 6 ? std::floor(exact) : exact, cellAspect()};
    viewport.place(cells.center(), QRectF(rect() - margins).center());
    return viewport;
}

void Canvas::zoom(double factor, QPointF around)
{
    const double scale =
        std::clamp(m_viewport.scale * factor,
                   std::max(fittingViewport().scale / 4, ViewState::Zoom::leastScale),
                   ViewState::Zoom::mostScale);
    Viewport zoomed{size(), {}, scale, m_viewport.aspect};
    zoomed.place(m_viewport.toCells(around), around);
    m_view.setZoom({{zoomed.toCells(QRectF(rect()).center()), scale}});
}

void Canvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = *m_view.style().theme;
    if (m_pictureViewport != m_viewport || m_picture.isNull())
        painter.fillRect(rect(), QColor(theme.background));
    const QPointF corner = m_viewport.toPixel(m_pictureViewport.toCells({}));
    const QSizeF shown(m_pictureViewport.size.width()
                           * (m_viewport.scale / m_pictureViewport.scale),
                       m_pictureViewport.size.height()
                           * (m_viewport.cellHeight() / m_pictureViewport.cellHeight()));
    painter.drawImage(QRectF(corner, shown), m_picture);
    if (!m_track)
        return;

    const MomentPointer active = activeMoment();
    paintPointers(painter, m_viewport, m_view, active ? &active->state.nodes() : nullptr,
                  m_view.sceneOf(*m_track).hasCells());
    if (const auto cell = m_view.hoveredCell(); m_drag == Drag::Tool || (cell && underMouse())) {
        painter.save();
        m_tools.tool().paintPreview(painter, m_viewport,
                                    cell.value_or(m_viewport.cellAt(m_lastAt)));
        painter.restore();
    }
    painter.setFont(font());
    if (m_view.showsRulers() && m_view.sceneOf(*m_track).hasCells()) {
        // They stay at the canvas's edge when the map runs past it.
        const Area map = m_document.problemOf(*m_track).map.area();
        const QSize thickness = rulerThickness(fontMetrics(), map);
        const QRectF room = rect().adjusted(thickness.width(), thickness.height(), 0, 0);
        paintRulers(painter, m_viewport, map, m_viewport.rectOf(map) & room, m_view.inspectedCell(),
                    theme);
    }
    if (m_isOneOfSeveral)
        paintCaption(painter, rect(), m_track->caption(), m_track == &m_document.runs().active(),
                     theme);
}

void Canvas::resizeEvent(QResizeEvent*)
{
    emit resized();
}

Tool::Pointer Canvas::pointerAt(QPointF position) const
{
    return {m_viewport.cellAt(position), m_button == Qt::RightButton,
            std::floor(9 / m_viewport.shorterSide())};
}

std::optional<Point> Canvas::cellOnMap(QPointF position) const
{
    const Point cell = m_viewport.cellAt(position);
    return m_track && m_document.problemOf(*m_track).map.contains(cell) ? std::optional(cell)
                                                                        : std::nullopt;
}

MomentPointer Canvas::activeMoment() const
{
    return m_track == &m_document.runs().active() && !m_view.plans().isOnShow() ? m_track->moment()
                                                                                : nullptr;
}

void Canvas::findNodeNear(QPointF position, Job& job, const std::function<void(Node)>& found)
{
    const MomentPointer moment = activeMoment();
    if (!moment || !moment->state.nodes().hasRealPoints()
        || m_tools.tool().description().id != "pointer") {
        job.abandon();
        found(noNode);
        return;
    }
    job.enqueue(
        [moment, position, viewport = m_viewport](const Task&) {
            constexpr double reach = 10;
            return realNodeNear(position, reach, moment->state, viewport);
        },
        found);
}

bool Canvas::chooseAgentAt(QPointF position, bool adds)
{
    const std::optional<Crowd> crowd = m_track ? m_view.sceneOf(*m_track).crowd : std::nullopt;
    if (!crowd || !crowd->plan)
        return false;
    const QPointF place = m_viewport.toCells(position) - QPointF(0.5, 0.5);
    const auto agent = agentNear(*crowd->plan, crowd->time, {place.x(), place.y()},
                                 std::max(0.6, 8 / m_viewport.shorterSide()));
    std::vector<int> chosen = adds ? m_view.style().chosenAgents : std::vector<int>();
    if (agent && std::erase(chosen, *agent) == 0)
        chosen.push_back(*agent);
    m_view.chooseAgents(chosen);
    return true;
}

void Canvas::followPointer()
{
    update();
    // Some shapes show only for the inspected node.
    if (const MomentPointer moment = activeMoment(); moment && moment->run->shapes().size() > 0)
        refresh();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag != Drag::None || !m_track)
        return;
    m_view.setToolDown(true);
    m_document.runs().activate(m_track->id());
    m_button = event->button();
    m_pressedAt = m_lastAt = event->position();
    m_drag = m_button != Qt::MiddleButton && m_tools.tool().press(pointerAt(m_lastAt)) ? Drag::Tool
                                                                                       : Drag::Pan;
    m_view.setToolDown(m_drag == Drag::Tool);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF before = std::exchange(m_lastAt, event->position());
    if (m_drag == Drag::Pan) {
        setCursor(Qt::ClosedHandCursor);
        m_view.setFollowsAgent(false);
        m_view.setZoom({{m_viewport.toCells(QRectF(rect()).center() - (m_lastAt - before)),
                         m_viewport.scale}});
        return;
    }
    if (m_drag == Drag::Tool && m_viewport.cellAt(before) != m_viewport.cellAt(m_lastAt)) {
        m_tools.tool().drag(pointerAt(m_lastAt));
        update();
    }
    setCursor(m_tools.tool().cursorAt(pointerAt(m_lastAt)));
    m_view.hover(cellOnMap(m_lastAt));
    findNodeNear(m_lastAt, m_hoverJob, [this](Node node) { m_view.hoverNode(node); });
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    endDrag();
    const bool isClick = (event->position() - m_pressedAt).manhattanLength() < 4;
    if (isClick && m_button == Qt::LeftButton && m_tools.tool().description().id == "pointer"
        && !chooseAgentAt(m_pressedAt, event->modifiers().testFlag(Qt::ShiftModifier)))
        findNodeNear(m_pressedAt, m_clickJob, [this, cell = cellOnMap(m_pressedAt)](Node node) {
            node == noNode ? m_view.pin(cell) : m_view.choose(node);
        });
    m_button = Qt::NoButton;
    setCursor(m_tools.tool().cursorAt(pointerAt(m_lastAt)));
    update();
}

void Canvas::endDrag()
{
    if (std::exchange(m_drag, Drag::None) == Drag::Tool)
        m_tools.tool().release();
    m_view.setToolDown(false);
}

/// The release of the button would never come.
void Canvas::focusOutEvent(QFocusEvent*)
{
    endDrag();
}

bool Canvas::event(QEvent* event)
{
    // No command may cut into a stroke.
    if (event->type() != QEvent::ShortcutOverride || m_drag != Drag::Tool)
        return QWidget::event(event);
    event->accept();
    return true;
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int direction = int(std::ranges::find(keys, event->key()) - keys.begin());
    if (event->key() == Qt::Key_Escape) {
        m_drag = Drag::None;
        m_tools.tool().cancel();
        m_view.setToolDown(false);
        m_view.select({});
        m_view.pin(std::nullopt);
    } else if (m_drag == Drag::Tool) {
        return;
    } else if (direction < 4 && event->modifiers() == Qt::AltModifier && m_track) {
        const Problem& problem = m_document.problemOf(*m_track);
        const Point cell = m_view.pinnedCell().value_or(problem.start.value_or(Point()))
                           + sdk::offsetOf(direction);
        if (problem.map.contains(cell)) {
            m_view.pin(cell);
            emit m_view.revealed(cell);
        }
    } else if (const auto cell = m_view.pinnedCell();
               cell && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (m_tools.tool().press({*cell, event->modifiers().testFlag(Qt::ShiftModifier)}))
            m_tools.tool().release();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::leaveEvent(QEvent*)
{
    m_hoverJob.abandon();
    m_view.hoverNode(noNode);
    m_view.hover(std::nullopt);
}

} // namespace pathscope
