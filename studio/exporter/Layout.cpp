#include "exporter/Layout.h"

#include "exporter/PaneGrid.h"

namespace pathscope {

namespace {

constexpr double printedTypeMillimetres = 8 * 25.4 / 72;

/// Even, as is every edge of a pane, so that cells line up with a video's half-size colour.
int even(double value)
{
    return std::max(0, int(value / 2) * 2);
}

int heightOf(const Layout::Height& height, double width, double textSize)
{
    return height ? even(height(even(width), textSize) + 1.99) : 0;
}

/// A figure that is cropped fills its width. Its panes must have room for a word and a number, and
/// should leave room on the page.
PaneGrid gridOnPage(PaneGrid::Room room, int stripLength, double textSize)
{
    const auto captionHeight = std::exchange(room.captionHeight, [](double) { return 0; });
    const int mostColumns = std::clamp(int(room.space.width() / (9 * textSize)), 1, 4);
    const auto evenlyFilled = [mostColumns](int count) {
        const int rows = (count + mostColumns - 1) / mostColumns;
        return (count + rows - 1) / rows;
    };
    if (stripLength > 1)
        return {room, evenlyFilled(stripLength)};
    const double tallest = std::max(1.2 * room.space.width(), 44 * textSize);
    return PaneGrid::largest(room, evenlyFilled(room.panes), [&](const PaneGrid& grid) {
        return grid.rows * (captionHeight(grid.paneWidth) + grid.scale * room.content.height())
               <= tallest;
    });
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
{
    // A poster's type is larger than a paper's, and a stamp's smaller.
    textSize = wanted.height() == 0
                   ? wanted.width()
                         * std::clamp(printedTypeMillimetres / settings.widthMillimetres, 1.0 / 70,
                                      1.0 / 18)
                   : std::min(wanted.width() / 40.0, wanted.height() / 45.0);
    while (!arrange(settings, wanted, needs) && textSize > 1)
        textSize *= 0.9;
}

bool Layout::arrange(const ExportSettings& settings, QSize wanted, const Needs& needs)
{
    const bool isCropped = wanted.height() == 0;
    const int margin = even(textSize * (isCropped ? 0.25 : 1.2));
    const int gap = even(textSize * (isCropped ? 0.6 : 0.8));
    const int width = wanted.width() - 2 * margin;
    const auto whole = [&](const Height& height) { return heightOf(height, width, textSize); };
    const std::array<std::pair<QRect*, int>, 5> footers{
        {{&message, whole(needs.message)},
         {&plot, whole(needs.plot)},
         {&progress, settings.showsProgress ? even(textSize * 0.3 + 2) : 0},
         {&legend, whole(needs.legend)},
         {&key, whole(needs.key)}}};
    int chromeHeight = whole(needs.title);
    for (const auto& [rect, height] : footers)
        chromeHeight += height > 0 ? height + gap : 0;

    const auto captionAt = [&](double across) { return heightOf(needs.caption, across, textSize); };
    const PaneGrid::Room room{
        int(needs.panes), needs.content,
        QSizeF(width, isCropped ? 1.8 * width : wanted.height() - 2 * margin - chromeHeight),
        double(gap), captionAt};
    const PaneGrid grid = isCropped ? gridOnPage(room, int(needs.stripLength), textSize)
                                    : PaneGrid::largest(room, room.panes);
    const int captionHeight = captionAt(grid.paneWidth);
    const int sceneHeight = std::max(2, even(needs.content.height() * grid.scale + 1.99));
    const int pitch = captionHeight + sceneHeight + gap;
    const int contentHeight = chromeHeight + grid.rows * pitch - gap;
    size = {wanted.width(), isCropped ? contentHeight + 2 * margin : wanted.height()};

    int top = even((size.height() - contentHeight) / 2.0);
    title = {margin, top, width, whole(needs.title)};
    top += title.height();
    // Panes that are limited by height draw together, unless a camera or a caption uses the width.
    const int snug =
        std::max(even(sceneHeight * needs.content.width() / needs.content.height() + 2),
                 even(textSize * 24));
    int paneWidth = std::max(2, even(grid.paneWidth));
    if (!settings.followsSearch && snug < paneWidth && captionAt(snug) == captionHeight)
        paneWidth = snug;
    const int left = even((size.width() - grid.columns * (paneWidth + gap) + gap) / 2.0);
    panes.clear();
    for (int index = 0; index < room.panes; ++index) {
        const QPoint corner(left + index % grid.columns * (paneWidth + gap),
                            top + index / grid.columns * pitch);
        panes.push_back({{corner, QSize(paneWidth, captionHeight)},
                         {corner + QPoint(0, captionHeight), QSize(paneWidth, sceneHeight)}});
        if (!needs.treeShares.empty() && needs.treeShares[index] > 0)
            makeRoomForTree(panes.back(), needs.treeShares[index], gap);
    }
    top += grid.rows * pitch;
    const int panesWidth = size.width() - 2 * left;
    const bool plotFitsPanes = heightOf(needs.plot, panesWidth, textSize) == whole(needs.plot);
    for (const auto& [rect, height] : footers) {
        *rect = plotFitsPanes && (rect == &plot || rect == &progress)
                    ? QRect(left, top, panesWidth, height)
                    : QRect(margin, top, width, height);
        top += height > 0 ? height + gap : 0;
    }
    return isCropped || contentHeight - grid.rows * sceneHeight <= 0.55 * size.height();
}

} // namespace pathscope
