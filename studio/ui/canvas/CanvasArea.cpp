#include "ui/canvas/CanvasArea.h"

#include "render/Legend.h"

#include <QGridLayout>

namespace pathscope {

class CanvasArea::LegendBar : public QWidget
{
public:
    void setScenes(const std::vector<Scene>& scenes)
    {
        const Legend legend(scenes, fontInfo().pixelSize() * 0.95);
        if (m_legend == legend)
            return;
        m_legend = legend;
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

CanvasArea::CanvasArea(Studio& studio, ToolBox& tools)
    : m_studio(studio)
    , m_grid(new QGridLayout)
    , m_legend(new LegendBar)
{
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_grid, 1);
    layout->addWidget(m_legend);
    m_grid->setSpacing(2);
    for (std::size_t index = 0; index < Document::mostShown; ++index) {
        Canvas* const canvas = m_canvases.emplace_back(new Canvas(studio, tools));
        canvas->setParent(this);
        connect(canvas, &Canvas::resized, this, &CanvasArea::applyView);
        connect(canvas, &Canvas::viewMoved, this, [this](QPointF centre, double scale) {
            std::tie(m_fits, m_centre, m_scale) = std::tuple(false, centre, scale);
            applyView();
        });
    }

    const auto zoomBy = [this](double factor) {
        return
            [this, factor] { firstCanvas().zoom(factor, QRectF(firstCanvas().rect()).center()); };
    };
    studio.actions.add("view.zoomIn", {tr("Zoom &In"), {}, "zoom-in", Qt::Key_Plus}, zoomBy(1.5))
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus});
    studio.actions
        .add("view.zoomOut", {tr("Zoom &Out"), {}, "zoom-out", Qt::Key_Minus}, zoomBy(1 / 1.5))
        ->setShortcuts({Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus});
    studio.actions.add("view.fit", {tr("&Fit the Map"), {}, "arrows-fullscreen", Qt::Key_0},
                       [this] { fit(); });

    const Document* const document = &studio.document;
    connect(document, &Document::wasReset, this, [this] { m_fits = true; });
    connect(document, &Document::tracksChanged, this, &CanvasArea::arrange);
    connect(&studio.view, &ViewState::styleChanged, this, &CanvasArea::arrange);
    for (const auto signal :
         {&Document::problemChanged, &Document::momentChanged, &Document::analysisChanged})
        connect(document, signal, this, &CanvasArea::refresh);
    connect(&studio.view, &ViewState::revealed, this, &CanvasArea::reveal);
    arrange();
}

void CanvasArea::arrange()
{
    std::vector<Track*> tracks = m_studio.document.shownTracks();
    if (m_studio.view.showsDifference())
        tracks = {&m_studio.document.activeTrack()};
    const int columns = tracks.size() == 4 ? 2 : int(tracks.size());
    for (int index = 0; index < int(m_canvases.size()); ++index) {
        const bool isUsed = index < int(tracks.size());
        m_canvases[index]->setTrack(isUsed ? tracks[index] : nullptr, tracks.size() > 1);
        m_canvases[index]->setVisible(isUsed);
        m_grid->removeWidget(m_canvases[index]);
        if (isUsed)
            m_grid->addWidget(m_canvases[index], index / columns, index % columns);
    }
    applyView();
    refresh();
}

void CanvasArea::refresh()
{
    const Document& document = m_studio.document;
    if (const Area area = m_studio.problemOf(document.activeTrack()).map.area();
        std::exchange(m_fittedArea, area) != area)
        fit();
    for (Canvas* canvas : m_canvases)
        canvas->refresh();
    std::vector<Scene> scenes;
    for (const Track* track : m_studio.view.showsDifference() ? std::vector{&document.activeTrack()}
                                                              : document.shownTracks())
        scenes.push_back(m_studio.sceneOf(*track));
    m_legend->setScenes(scenes);
}

void CanvasArea::fit()
{
    m_fits = true;
    applyView();
}

void CanvasArea::applyView()
{
    if (m_fits) {
        const Viewport fitting = firstCanvas().fittingViewport();
        m_centre = fitting.toCells(QRectF({}, fitting.size).center());
        m_scale = fitting.scale;
    }
    for (Canvas* canvas : m_canvases)
        canvas->setView(m_centre, m_scale);
}

void CanvasArea::reveal(Point cell)
{
    if (m_fits || QRectF(firstCanvas().rect()).contains(firstCanvas().viewport().rectOf(cell)))
        return;
    m_centre = {cell.x + 0.5, cell.y + 0.5};
    applyView();
}

std::optional<QRectF> CanvasArea::partInView() const
{
    const Area part = firstCanvas().viewport().visibleArea().intersected(m_fittedArea);
    return part == m_fittedArea || part.isEmpty() ? std::nullopt : std::optional(toRect(part));
}

} // namespace pathscope
