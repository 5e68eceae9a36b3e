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

void Layout::addPane(QRect rect, int captionHeight, QSize rulers, double treeShare, int gap)
{
    const int indent = std::min(rulers.width(), rect.width() - 2);
    Pane& pane =
        panes.emplace_back(Pane{{rect.topLeft(), QSize(rect.width(), captionHeight)},
                                rect.adjusted(indent, captionHeight + rulers.height(), 0, 0)});
    if (treeShare > 0)
        makeRoomForTree(pane, treeShare, gap);
    pane.ruled = pane.scene.adjusted(-indent, -rulers.height(), 0, 0);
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

    const QSize thickness = needs.rulers ? needs.rulers(textSize) : QSize(0, 0);
    const QSize rulers(even(thickness.width() + 1), even(thickness.height() + 1));
    const auto captionOf = [&](std::size_t first, std::size_t count, double across) {
        return needs.caption ? even(needs.caption(first, count, even(across), textSize) + 1.99) : 0;
    };
    const auto captionAt = [&](double across) {
        return captionOf(0, needs.panes, across) + rulers.height();
    };
    const PaneGrid::Room room{
        int(needs.panes),
        needs.content,
        QSizeF(width, isCropped ? 1.8 * width : wanted.height() - 2 * margin - chromeHeight),
        double(gap),
        captionAt,
        double(rulers.width())};
    const PaneGrid grid = isCropped ? gridOnPage(room, int(needs.stripLength), textSize)
                                    : PaneGrid::largest(room, room.panes);
    // Rounding a row up takes as much as two pixels from the two margins.
    const double rounding = isCropped || grid.rows <= margin ? 1.99 : 0;
    const int sceneHeight = std::max(2, even(needs.content.height() * grid.scale + rounding));
    // Panes that are limited by height draw together, unless a camera or a caption uses the width.
    const int snug = std::max(even(sceneHeight * needs.content.width() / needs.content.height() + 2)
                                  + rulers.width(),
                              even(textSize * 24));
    int paneWidth = std::max(2, even(grid.paneWidth));
    if (!settings.followsSearch && snug < paneWidth && captionAt(snug) == captionAt(paneWidth))
        paneWidth = snug;
    columns = std::size_t(grid.columns);
    std::vector<int> captions;
    int contentHeight = chromeHeight - gap;
    for (std::size_t first = 0; first < needs.panes; first += columns) {
        captions.push_back(captionOf(first, columns, paneWidth));
        contentHeight += captions.back() + rulers.height() + sceneHeight + gap;
    }
    size = {wanted.width(), isCropped ? contentHeight + 2 * margin : wanted.height()};

    int top = even((size.height() - contentHeight) / 2.0);
    title = {margin, top, width, whole(needs.title)};
    top += title.height();
    const int left = even((size.width() - grid.columns * (paneWidth + gap) + gap) / 2.0);
    panes.clear();
    for (const int caption : captions) {
        const int height = caption + rulers.height() + sceneHeight;
        for (int column = 0; column < grid.columns && panes.size() < needs.panes; ++column)
            addPane({left + column * (paneWidth + gap), top, paneWidth, height}, caption, rulers,
                    needs.treeShares.empty() ? 0 : needs.treeShares[panes.size()], gap);
        top += height + gap;
    }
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
