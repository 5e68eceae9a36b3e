#include "render/Typesetting.h"

#include "render/Theme.h"

#include <QTextLayout>

namespace pathscope {

QFont copyable(QFont font, const QString& text)
{
    const auto isPlain = [](QChar sign) {
        const QChar::Script script = sign.script();
        return script == QChar::Script_Common || script == QChar::Script_Latin
               || script == QChar::Script_Greek || script == QChar::Script_Cyrillic
               || script == QChar::Script_Han;
    };
    if (std::ranges::all_of(text, isPlain))
        font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

QStringList wrappedLines(const QString& paragraph, const QFont& font, double width)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(paragraph, font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << paragraph.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QFont Typeface::fontFor(const QString& text) const
{
    return copyable(sceneFont(size, weight), text);
}

double Typeface::widthOf(const QString& line) const
{
    return QFontMetricsF(fontFor(line)).horizontalAdvance(line);
}

QStringList Typeface::linesOf(const QString& text, double width) const
{
    QStringList lines;
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts))
        lines << wrappedLines(paragraph, fontFor(paragraph), width);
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
    painter.setPen(QColor(colour));
    rect.setHeight(fitted.lineHeight());
    for (const QString& line : lines) {
        painter.setFont(fitted.fontFor(line));
        painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip, line);
        rect.translate(0, rect.height());
    }
}

} // namespace pathscope
