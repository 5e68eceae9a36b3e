#include "exporter/Layout.h"

namespace pathscope {

namespace {

/// Even, as is every edge of a pane, so that cells line up with a video's half-size colour.
int even(double value)
{
    return std::max(0, int(value / 2) * 2);
}

struct PaneGrid
{
    int columns;
    int rows;
    QSize scene;
    double scale;
};

PaneGrid gridOf(int columns, const Layout::Needs& needs, QSize space, int gap, int captionHeight)
{
    const int rows = (int(needs.panes) + columns - 1) / columns;
    const double width = double(space.width() - (columns - 1) * gap) / columns;
    const double height = double(space.height() - (rows - 1) * gap) / rows - captionHeight;
    const double scale =
        std::max(0.0, std::min(width / needs.content.width(), height / needs.content.height()));
    return {columns,
            rows,
            {std::max(2, even(width)), std::max(2, even(needs.content.height() * scale + 1.99))},
            scale};
}

/// The grid with the largest panes. A figure that is cropped fills its width, and should still fit
/// on a page.
PaneGrid bestGrid(const Layout::Needs& needs, QSize space, int gap, int captionHeight,
                  bool isCropped)
{
    const int count = int(needs.panes);
    const auto gridWithRows = [&](int rows) {
        return gridOf((count + rows - 1) / rows, needs, space, gap, captionHeight);
    };
    const int stripRows = (count + 3) / 4;
    PaneGrid best = gridWithRows(isCropped ? stripRows : 1);
    for (int rows = best.rows + 1; rows <= count && !(isCropped && needs.isStrip); ++rows) {
        const PaneGrid grid = gridWithRows(rows);
        const int height = grid.rows * (captionHeight + grid.scene.height() + gap) - gap;
        if (grid.scale > best.scale && (!isCropped || height <= 1.2 * space.width()))
            best = grid;
    }
    return best;
}

void makeRoomForTree(Layout::Pane& pane, double share, int gap)
{
    pane.tree = pane.scene;
    if (share >= 1) {
        pane.scene = {};
        return;
    }
    pane.scene.setWidth(std::max(2, even((pane.tree.width() - gap) * (1 - share))));
    pane.tree.setLeft(std::min(pane.scene.right() + 1 + gap, pane.tree.right() - 1));
}

} // namespace

Layout::Layout(const ExportSettings& settings, QSize wanted, const Needs& needs)
    : size(wanted)
{
    const bool isCropped = wanted.height() == 0;
    if (isCropped) {
        // Nine points at the figure's printed width, within reason.
        textSize = wanted.width() * std::clamp(3.0 / settings.widthMillimetres, 1.0 / 70, 1.0 / 26);
        size.setHeight(2 * wanted.width());
    } else {
        textSize = std::min(size.width() / 40.0, size.height() / 45.0);
    }
    const int margin = even(textSize * (isCropped ? 0.25 : 1.2));
    const int gap = even(textSize * 0.8);
    const int width = size.width() - 2 * margin;
    const int titleHeight = settings.title.empty() ? 0 : even(textSize * 3);
    const int captionHeight =
        even(textSize * (1.5 * needs.captionLines + (needs.captionLines > 0 ? 0.3 : 0)));
    const std::array<std::pair<QRect*, int>, 3> footers{
        {{&plot, settings.plot.empty() ? 0 : even(textSize * 6)},
         {&progress, settings.showsProgress ? even(textSize * 0.3 + 2) : 0},
         {&legend, settings.showsLegend ? even(needs.legendHeight(width, textSize) + 2) : 0}}};
    int chromeHeight = titleHeight;
    for (const auto& [rect, height] : footers)
        chromeHeight += height > 0 ? height + gap : 0;

    const PaneGrid grid = bestGrid(needs, {width, size.height() - 2 * margin - chromeHeight}, gap,
                                   captionHeight, isCropped);
    const int pitch = captionHeight + grid.scene.height() + gap;
    const int contentHeight = chromeHeight + grid.rows * pitch - gap;
    if (isCropped)
        size.setHeight(contentHeight + 2 * margin);

    int top = even((size.height() - contentHeight) / 2.0);
    title = {margin, top, width, titleHeight};
    top += titleHeight;
    // Panes that are limited by height draw together, unless a camera can use the width.
    const int snug =
        std::max(even(grid.scene.height() * needs.content.width() / needs.content.height() + 2),
                 even(textSize * 24));
    const int paneWidth =
        settings.followsSearch ? grid.scene.width() : std::min(grid.scene.width(), snug);
    const int left = even((size.width() - grid.columns * (paneWidth + gap) + gap) / 2.0);
    for (int index = 0; index < int(needs.panes); ++index) {
        const QPoint corner(left + index % grid.columns * (paneWidth + gap),
                            top + index / grid.columns * pitch);
        panes.push_back(
            {{corner, QSize(paneWidth, captionHeight)},
             {corner + QPoint(0, captionHeight), QSize(paneWidth, grid.scene.height())}});
        if (!needs.treeShares.empty() && needs.treeShares[index] > 0)
            makeRoomForTree(panes.back(), needs.treeShares[index], gap);
    }
    top += grid.rows * pitch;
    for (const auto& [rect, height] : footers) {
        *rect = rect == &legend ? QRect(margin, top, width, height)
                                : QRect(left, top, size.width() - 2 * left, height);
        top += height > 0 ? height + gap : 0;
    }
}

} // namespace pathscope
