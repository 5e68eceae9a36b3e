// What a composition's parts need, and what finds no room.
#include "exporter/Composition.h"
#include "exporter/ValueKey.h"
#include "render/CellLettering.h"
#include "render/Numbers.h"
#include "render/Rulers.h"

namespace pathscope {

namespace {

/// Adds a tree to the size of a map, and returns the tree's share of the width. A flat or narrow
/// map must not squeeze it.
double widenForTree(QSizeF& content, double leastAspect)
{
    const double height = std::max(content.height(), content.width() * leastAspect);
    const double treeWidth = std::max(content.width(), height);
    content = {content.width() + treeWidth, height};
    return treeWidth / content.width();
}

double heightOfText(const QString& text, double width, const Typeface& type)
{
    constexpr qsizetype mostLines = 8;
    return double(std::min(type.linesOf(text, width).size(), mostLines)) * type.lineHeight();
}

bool hasCostsIn(const Scene& scene, Area area)
{
    bool hasAny = false;
    area.intersected(scene.problem.map.area()).forEach([&](Point cell) {
        const auto known = scene.state()->knownAt(cell);
        hasAny = hasAny || (known && !std::isnan(known->record.g));
    });
    return hasAny;
}

} // namespace

void Composition::layOut(const Task& task)
{
    // A video makes room for all that its runs come to, and a figure only for what it shows.
    if (m_settings.isCropped()) {
        seekScenes(figureIteration(), task);
    } else if (!m_settings.showsSearch) {
        seekScenes(double(lastIteration()), task);
    } else {
        for (Pane& pane : m_panes) {
            pane.scene.moment = pane.cursor.momentAt(EventLog::mostEvents, task);
            if (pane.other)
                pane.scene.other = pane.other->momentAt(EventLog::mostEvents, task);
        }
    }
    std::vector<Scene> scenes;
    std::vector<Caption> samples;
    for (const Pane& pane : m_panes) {
        // The legend explains no marker that is out of sight.
        Problem& explained = scenes.emplace_back(pane.scene).problem;
        for (std::optional<Point>* end : {&explained.start, &explained.goal}) {
            if (!pane.showsMap
                || (*end && m_settings.view && m_settings.isCropped()
                    && !m_settings.view->intersects(toRect(Area::spanning(**end, **end)))))
                end->reset();
        }
        samples.push_back(captionOf(pane));
        if (!m_settings.isCropped())
            samples.push_back(widestCaptionOf(pane));
    }

    // The key takes room from the cells, and is of use only if their numbers still fit.
    for (const Scene& scene : scenes) {
        if (m_settings.style.labels)
            m_labellings.insert(CellLabels(*scene.moment).labelling());
    }
    placeParts(scenes, samples);
    findOmissions(scenes);
    if (m_settings.style.labels && m_labellings.empty()) {
        for (Pane& pane : m_panes)
            pane.scene.style.labels = pane.camera.has_value();
        placeParts(scenes, samples);
    }
}

Layout::Needs Composition::needsOfPanes() const
{
    QSizeF content(1, 1);
    for (const Pane& pane : m_panes) {
        const Map& map = pane.scene.problem.map;
        // A camera on an agent never pulls back to the whole map.
        const QRectF view = pane.camera && pane.scene.crowd
                                ? pane.camera->viewAt(0)
                                : m_settings.view.value_or(toRect(map.area()));
        content = content.expandedTo({view.width(), view.height() * cellAspectOf(map)});
    }
    const bool hasTreeBesideMap =
        std::ranges::any_of(m_panes, [](const Pane& pane) { return pane.tree && pane.showsMap; });
    // Only a single pane in a frame of a given size has height to spare.
    const double leastAspect = m_panes.size() == 1 && !m_settings.isCropped() ? 0.9 : 0.5;
    const double share = hasTreeBesideMap ? widenForTree(content, leastAspect) : 0;
    std::vector<double> treeShares;
    treeShares.reserve(m_panes.size());
    for (const Pane& pane : m_panes)
        treeShares.push_back(pane.showsMap ? (pane.tree ? share : 0) : 1);
    if (std::ranges::none_of(m_panes, &Pane::showsMap))
        content = m_panes.size() == 1 ? QSizeF(2, 1) : QSizeF(4, 3);
    else if (!std::ranges::all_of(m_panes, &Pane::showsMap))
        content.setHeight(std::max(content.height(), content.width() / 2));
    return {m_panes.size(), content, treeShares, hasTreeBesideMap ? 1 : m_settings.stripLength()};
}

void Composition::placeParts(const std::vector<Scene>& scenes, const std::vector<Caption>& samples)
{
    Area maps{};
    for (const Scene& scene : scenes)
        maps = {0, 0, std::max(maps.right, scene.problem.map.width()),
                std::max(maps.bottom, scene.problem.map.height())};
    std::optional<Area> still;
    if (m_settings.isCropped()) {
        const QRect view = m_settings.view.value_or(toRect(maps)).toAlignedRect();
        still = Area{view.x(), view.y(), view.x() + view.width(), view.y() + view.height()};
    }
    const auto linesOfRow = [&](std::size_t first, std::size_t count, double width, double size) {
        const std::size_t each = samples.size() / m_panes.size();
        const auto row = std::span(samples).subspan(first * each);
        return CaptionLines(samples, width, size)
            .forRow(row.first(std::min(count * each, row.size())));
    };
    Layout::Needs needs = needsOfPanes();
    needs.caption = [&](std::size_t first, std::size_t count, double width, double size) {
        return linesOfRow(first, count, width, size).height();
    };
    if (m_settings.showsRulers)
        needs.rulers = [&](double size) {
            return rulerThickness(QFontMetrics(sceneFont(size)), maps);
        };
    if (!m_settings.title.empty())
        needs.title = [&](double width, double size) {
            return heightOfText(paragraphOf(m_settings.title), width, titleType(size)) + 0.6 * size;
        };
    needs.message = [&](double width, double size) {
        double height = 0;
        for (const Bookmark& caption : m_settings.captions) {
            const double iteration =
                isFigure(m_settings.format) ? figureIteration() : double(caption.iteration);
            if (m_settings.stripLength() == 1)
                height =
                    std::max(height, heightOfText(messageAt(iteration), width, messageType(size)));
        }
        return height;
    };
    if (m_plot)
        needs.plot = [&](double width, double size) { return m_plot->heightAt(width, size); };
    if (m_settings.showsLegend)
        needs.legend = [&](double width, double size) {
            return Legend(scenes, size, still).sizeWithin(width).height();
        };
    if (m_settings.showsLegend && !m_labellings.empty())
        needs.key = [&](double width, double size) {
            return heightOfValueKeys(m_labellings, width, size);
        };

    const double textSize = m_layout.emplace(m_settings, m_settings.pixels(), needs).textSize;
    m_legend.emplace(scenes, textSize, still);
    m_captionLines.clear();
    for (std::size_t first = 0; first < m_panes.size(); first += layout().columns)
        m_captionLines.push_back(
            linesOfRow(first, layout().columns, layout().panes.front().caption.width(), textSize));
    for (Pane& pane : m_panes) {
        pane.scene.pixelRatio = std::max(textSize / (m_panes.size() > 2 ? 24 : 18), 0.6);
        pane.scene.leastMark = still ? 0.42 * textSize : 0;
    }
}

void Composition::findOmissions(const std::vector<Scene>& scenes)
{
    const auto omit = [this](const std::string& text) {
        if (std::ranges::count(m_omissions, text) == 0)
            m_omissions.push_back(text);
    };
    const SceneStyle& style = m_settings.style;
    constexpr double leastPoints = 5; // that journals commonly accept
    const double pointsInPixel = m_settings.widthMillimetres / layout().size.width() * 72 / 25.4;
    bool hasValues = false;
    for (std::size_t index = 0; index < m_panes.size() && (style.labels || style.arrows); ++index) {
        const Pane& pane = m_panes[index];
        if (pane.other || !pane.showsMap) {
            omit(Text::tr("cell labels and arrows are left out of a difference, and of a run "
                          "that has no cells"));
            continue;
        }
        // A camera is judged where it is closest.
        Viewport viewport = viewportOf(index, 0);
        for (int step = 1; pane.camera && step < 10; ++step)
            viewport =
                std::ranges::max(viewport, viewportOf(index, step / 10.0), {}, &Viewport::scale);
        const double cellSize = viewport.shorterSide() / pane.scene.pixelRatio;
        const auto roomAt = [&](double needed) {
            // Outside a cropped figure, cells snap to a smaller size.
            const double cells = cellSize / needed * (m_settings.isCropped() ? 1 : 0.85);
            return fmt::format(
                "{} × {}", std::max(1, int(viewport.size.width() / viewport.scale * cells)),
                std::max(1, int(viewport.size.height() / viewport.cellHeight() * cells)));
        };
        if (style.arrows && cellSize < leastCellForArrows)
            omit(Text::tr("parent arrows are left out, since the cells are too small; a view of "
                          "{0} cells has room for them",
                          roomAt(leastCellForArrows)));
        if (!style.labels)
            continue;
        const double points = smallTypeInCell * viewport.shorterSide() * pointsInPixel;
        const double legible = m_settings.isCropped() ? cellSize * leastPoints / points : 0;
        if (cellSize < leastCellForLabels)
            omit(Text::tr("cell labels are left out, since the cells are too small; a view of {0} "
                          "cells has room for them",
                          roomAt(std::max(leastCellForLabels, legible))));
        else if (!hasCostsIn(scenes[index], viewport.visibleArea()))
            omit(Text::tr("cell labels are left out, since the run gives no cell in view a cost"));
        else
            hasValues = true;
        if (hasValues && cellSize >= leastCellForLabels && cellSize < legible)
            omit(Text::tr("the numbers in cells are only {0} points; a view of {1} cells has room "
                          "for {2} points",
                          printedNumber(std::floor(points * 10) / 10), roomAt(legible),
                          leastPoints));
    }
    if (!hasValues)
        m_labellings.clear();
    for (const Bookmark& caption : m_settings.captions) {
        if (caption.iteration > lastIteration())
            omit(Text::tr("the caption at iteration {0} is left out, since the last is {1}",
                          caption.iteration, lastIteration()));
    }
}

} // namespace pathscope
