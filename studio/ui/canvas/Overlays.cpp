#include "ui/canvas/Overlays.h"

#include "render/ink/Clipping.h"
#include "render/ink/RealNodes.h"

namespace pathscope {

namespace {

void paintPill(QPainter& painter, QRectF rect, QColor colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, 5, 5);
}

} // namespace

void paintPointers(QPainter& painter, const Viewport& viewport, const ViewState& view,
                   const Nodes* nodes, bool hasCells)
{
    const Theme& theme = *view.style().theme;
    const QColor ink(theme.isDark() && qGray(theme.floor) > 128 ? theme.wall : theme.text);
    const auto pensOf = [&](double width, Qt::PenStyle style) {
        return std::array{
            QPen(QColor(theme.floor), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin),
            QPen(ink, width, style, Qt::SquareCap, Qt::MiterJoin)};
    };
    const auto outline = [&](QRectF rect, double width, Qt::PenStyle style) {
        for (const QPen& pen : pensOf(width, style)) {
            painter.setPen(pen);
            painter.drawRect(grown(rect, std::max(0.0, 5 - rect.width() / 2)));
        }
    };
    const auto mark = [&](Node node, std::optional<Point> cell, double width) {
        const bool isReal = nodes && nodes->realPointOf(node);
        if (!isReal && cell && hasCells)
            outline(viewport.rectOf(*cell), width, Qt::SolidLine);
        const auto centre = isReal ? pixelOf(node, *nodes, viewport) : std::nullopt;
        if (!centre || !encloses(QRectF({}, viewport.size), *centre))
            return;
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : pensOf(width + 0.3, Qt::SolidLine)) {
            painter.setPen(pen);
            painter.drawEllipse(*centre, 7.5, 7.5);
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
    };
    painter.setBrush(Qt::NoBrush);
    if (!view.selection().isEmpty())
        outline(viewport.rectOf(view.selection()), 1, Qt::DashLine);
    mark(view.chosenNode(), view.pinnedCell(), std::max(2, painter.fontInfo().pixelSize() / 5));
    mark(view.hoveredNode(), view.hoveredCell(), 1);
}

int captionHeight(const QFontMetrics& metrics)
{
    return std::max(22, metrics.height() + 6);
}

void paintCaption(QPainter& painter, QRect canvas, const QString& name, bool isActive,
                  const Theme& theme)
{
    const QString text =
        painter.fontMetrics().elidedText(name, Qt::ElideRight, canvas.width() - 40);
    QRectF box(0, 7, painter.fontMetrics().horizontalAdvance(text) + 20,
               captionHeight(painter.fontMetrics()));
    box.moveLeft((canvas.width() - box.width()) / 2);
    paintPill(painter, box, isActive ? theme.path : mixed(theme.background, theme.text, 28));
    painter.setPen(QColor(isActive ? theme.floor : theme.text));
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace pathscope
