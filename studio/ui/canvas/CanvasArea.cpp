#include "ui/canvas/CanvasArea.h"

#include "analysis/TreeQueries.h"
#include "exporter/PaneGrid.h"
#include "render/Legend.h"

#include <QGridLayout>

namespace pathscope {

class CanvasArea::LegendBar : public QWidget
{
public:
    void setScenes(const std::vector<Scene>& scenes)
    {
        const Legend legend(scenes, fontInfo().pixelSize() * 0.95, {},
                            m_legend ? &*m_legend : nullptr);
        if (const auto earlier = std::exchange(m_legend, legend);
            earlier && earlier->looksLike(legend))
            return;
        m_background = scenes.front().style.theme->background;
        resizeEvent(nullptr);
        update();
    }

protected:
    void resizeEvent(QResizeEvent*) override
    {
        setFixedHeight(std::max(m_legend ? int(m_legend->sizeWithin(width() - 16).height()) : 0,
                                int(fontInfo().pixelSize() * 1.7))
                       + 6);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(m_background));
        if (m_legend)
            m_legend->paint(painter, rect().adjusted(8, 1, -8, 0));
    }

private:
    std::optional<Legend> m_legend;
    QRgb m_background = 0;
};

CanvasArea::CanvasArea(Document& document, ViewState& view, ToolBox& tools)
    : m_document(document)
    , m_view(view)
    , m_panes(new QWidget)
    , m_grid(new QGridLayout(m_panes))
    , m_legend(new LegendBar)
{
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_panes, 1);
    layout->addWidget(m_legend);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(2);
    for (std::size_t index = 0; index < Lineup::mostShown; ++index) {
        Canvas* const canvas = m_canvases.emplace_back(new Canvas(document, view, tools));
        canvas->setParent(m_panes);
        connect(canvas, &Canvas::resized, this, &CanvasArea::applyView);
    }

    const RunList* const runs = &m_document.runs();
    connect(&m_document, &Document::wasReset, this, [this] { m_mapArea = activeArea(); });
    connect(&m_document, &Document::problemChanged, this, &CanvasArea::refresh);
    connect(runs, &RunList::changed, this, &CanvasArea::arrange);
    for (const auto signal : {&RunList::changed, &RunList::runChanged})
        connect(runs, signal, this, &CanvasArea::hideUselessMap);
    for (const auto signal : {&RunList::momentChanged, &RunList::analysisChanged})
        connect(runs, signal, this, &CanvasArea::refresh);
    for (const auto signal : {&ViewState::styleChanged, &ViewState::toolLifted})
        connect(&m_view, signal, this, &CanvasArea::arrange);
    connect(&m_view, &ViewState::zoomChanged, this, &CanvasArea::applyView);
    connect(&m_view, &ViewState::revealed, this, &CanvasArea::reveal);
    connect(&m_view, &ViewState::closedIn, this, &CanvasArea::closeIn);
    connect(&m_view.plans(), &Clock::changed, this, &CanvasArea::followPlans);
    for (const auto signal : {&ViewState::followingChanged, &ViewState::styleChanged})
        connect(&m_view, signal, this, &CanvasArea::followPlans);
    arrange();
}

void CanvasArea::zoomBy(double factor)
{
    firstCanvas().zoom(factor, QRectF(firstCanvas().rect()).center());
}

std::vector<Track*> CanvasArea::tracksInPanes() const
{
    const RunList& runs = m_document.runs();
    return m_view.showsDifference() ? std::vector{&runs.active()} : runs.shown();
}

Area CanvasArea::activeArea() const
{
    return m_document.problemOf(m_document.runs().active()).map.area();
}

void CanvasArea::arrange()
{
    const std::vector<Track*> tracks = tracksInPanes();
    const int count = int(tracks.size());
    if (count != m_grid->count() && m_view.isToolDown())
        return;
    for (int index = 0; index < int(m_canvases.size()); ++index)
        m_canvases[index]->setTrack(index < count ? tracks[index] : nullptr, count > 1);
    placeCanvases();
    if (!m_view.isToolDown())
        applyView();
    refresh();
}

void CanvasArea::placeCanvases()
{
    if (m_view.isToolDown())
        return;
    const std::vector<Track*> tracks = tracksInPanes();
    const int count = int(tracks.size());
    QSizeF content(1, 1);
    for (const Track* track : tracks) {
        const Map& map = m_document.problemOf(*track).map;
        content = content.expandedTo({double(map.width()), map.height() * cellAspectOf(map)});
    }
    // A canvas keeps a margin round its map, and its run's name above that.
    constexpr double margins = 28;
    const PaneGrid::Room room{count, content,
                              QSizeF(width() - margins, height() - m_legend->height() - margins),
                              margins, [](double) { return 22; }};
    const int columns = PaneGrid::largest(room, count).columns;
    if (std::exchange(m_columns, columns) == columns && count == m_grid->count())
        return;
    for (int index = 0; index < int(m_canvases.size()); ++index) {
        Canvas* const canvas = m_canvases[index];
        canvas->setVisible(index < count);
        m_grid->removeWidget(canvas);
        if (index < count)
            m_grid->addWidget(canvas, index / columns, index % columns);
    }
}

void CanvasArea::resizeEvent(QResizeEvent*)
{
    placeCanvases();
}

/// The stand-in map of a trace that lives in its tree has nothing to show, or to edit.
void CanvasArea::hideUselessMap()
{
    const bool isUseless = std::ranges::all_of(m_document.runs().shown(), [](const Track* track) {
        return track->run() && track->run()->lacksMap() && leavesMapBlank(*track->run());
    });
    if (isUseless == m_panes->isHidden())
        return;
    m_panes->setHidden(isUseless);
    // At once, since the tree is about to ask how much room it can have.
    layout()->activate();
    refresh();
}

void CanvasArea::refresh()
{
    if (std::ranges::any_of(m_canvases, [](const Canvas* canvas) {
            return canvas->cellAspect() != canvas->viewport().aspect;
        }))
        applyView();
    for (Canvas* canvas : m_canvases)
        canvas->refresh();
    if (m_view.isToolDown())
        return;
    if (const Area area = activeArea(); std::exchange(m_mapArea, area) != area) {
        m_view.setZoom({});
        placeCanvases();
    }
    std::vector<Scene> scenes;
    for (const Track* track : tracksInPanes())
        scenes.push_back(m_view.sceneOf(*track));
    m_legend->setScenes(scenes);
}

void CanvasArea::applyView()
{
    const Viewport fitting = firstCanvas().fittingViewport();
    const ViewState::Zoom zoom = m_view.zoom().value_or(
        ViewState::Zoom{fitting.toCells(QRectF({}, fitting.size).center()), fitting.scale});
    for (Canvas* canvas : m_canvases)
        canvas->setView(zoom.centre, zoom.scale);
}

void CanvasArea::reveal(Point cell)
{
    const auto zoom = m_view.zoom();
    if (zoom && !QRectF(firstCanvas().rect()).contains(firstCanvas().viewport().rectOf(cell)))
        m_view.setZoom({{{cell.x + 0.5, cell.y + 0.5}, zoom->scale}});
}

void CanvasArea::closeIn(RealPoint place)
{
    constexpr double readableScale = 48;
    const double scale =
        m_view.zoom() ? m_view.zoom()->scale : firstCanvas().fittingViewport().scale;
    if (m_view.zoom() || scale < readableScale)
        m_view.setZoom({{{place.x + 0.5, place.y + 0.5}, std::max(scale, readableScale)}});
}

void CanvasArea::followPlans()
{
    if (const auto place = m_view.followsAgent() ? m_view.placeOfChosenAgent() : std::nullopt) {
        constexpr double usefulScale = 32;
        m_view.setZoom(
            {{{place->x + 0.5, place->y + 0.5},
              m_view.zoom() ? m_view.zoom()->scale
                            : std::max(firstCanvas().fittingViewport().scale, usefulScale)}});
    } else if (m_view.plans().isOnShow()) {
        std::ranges::for_each(m_canvases, &Canvas::refresh);
    }
}

std::optional<QRectF> CanvasArea::partInView() const
{
    const Area part = firstCanvas().viewport().visibleArea().intersected(m_mapArea);
    return part == m_mapArea || part.isEmpty() ? std::nullopt : std::optional(toRect(part));
}

} // namespace pathscope
