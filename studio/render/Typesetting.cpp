#include "render/Typesetting.h"

#include "render/Theme.h"

#include <QTextLayout>

namespace pathscope {

double Typeface::widthOf(const QString& line) const
{
    return QFontMetricsF(sceneFont(size, weight)).horizontalAdvance(line);
}

QStringList Typeface::linesOf(const QString& text, double width) const
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
        QTextLayout layout(paragraph, sceneFont(size, weight));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

void Typeface::paint(QPainter& painter, QRectF rect, const QString& text, QRgb colour,
                     Qt::Alignment alignment) const
{
    Typeface fitted = *this;
    QStringList lines = linesOf(text, rect.width());
    while (fitted.size > 1 && double(lines.size()) * fitted.lineHeight() > rect.height() + 2) {
        fitted.size = std::floor(fitted.size * 0.95);
        lines = fitted.linesOf(text, rect.width());
    }
    painter.setFont(sceneFont(fitted.size, weight));
    painter.setPen(QColor(colour));
    rect.setHeight(fitted.lineHeight());
    for (const QString& line : lines) {
        painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip, line);
        rect.translate(0, rect.height());
    }
}

} // namespace pathscope
