#include "exporter/ValueKey.h"

#include "base/Text.h"
#include "exporter/Typesetting.h"

namespace pathscope {

namespace {

/// In text sizes.
constexpr double keyCellSide = 2.8;
constexpr double keyIndent = keyCellSide + 0.7;

QStringList meaningsWithin(double width, const Typeface& type)
{
    const std::string text = "f = g + h\n" + Text::tr("g: cost so far, h: estimate to the goal");
    return type.linesOf(QString::fromStdString(text), width - keyIndent * type.size);
}

} // namespace

double heightOfValueKey(double width, double textSize)
{
    const Typeface type{textSize};
    return std::max(keyCellSide * textSize,
                    double(meaningsWithin(width, type).size()) * type.lineHeight());
}

void paintValueKey(QPainter& painter, QRectF rect, double textSize, const Theme& theme)
{
    const Typeface type{textSize};
    const QStringList lines = meaningsWithin(rect.width(), type);
    double widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, type.widthOf(line));
    const double side = keyCellSide * textSize;
    const QRectF cell(rect.center().x() - (keyIndent * textSize + widest) / 2,
                      rect.center().y() - side / 2, side, side);
    painter.fillRect(cell, QColor(theme.closed));

    const QRgb ink = (qGray(theme.closed) < 128) == theme.isDark() ? theme.text : theme.background;
    const QRectF inner = cell.adjusted(0.3 * textSize, 0, -0.3 * textSize, 0);
    const QRectF lower = inner.adjusted(0, side - 1.1 * type.lineHeight(), 0, 0);
    Typeface{textSize, QFont::DemiBold}.paint(painter, inner, "f", ink, Qt::AlignLeft);
    type.paint(painter, lower, "g", ink, Qt::AlignLeft);
    type.paint(painter, lower, "h", ink, Qt::AlignRight);
    type.paint(painter,
               {cell.left() + keyIndent * textSize, rect.top(), rect.width(), rect.height()},
               lines.join('\n'), theme.mutedText(), Qt::AlignLeft);
}

} // namespace pathscope
