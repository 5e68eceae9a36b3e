// Text in a figure or a frame. None is ever cut: it wraps and, as a last resort, shrinks.
#pragma once

#include <QPainter>

namespace pathscope {

/// Inter's contextual forms, such as the brackets beside digits, are no characters in a PDF, and
/// are lost when it is copied from. This turns them off, unless the text's script depends on
/// shaping.
QFont copyable(QFont font, const QString& text);

/// It breaks between words, and at last anywhere.
QStringList wrappedLines(const QString& paragraph, const QFont& font, double width);

struct Typeface
{
    double size = 0;
    QFont::Weight weight = QFont::Normal;

    double lineHeight() const { return size * 1.35; }
    QFont fontFor(const QString& text) const;
    double widthOf(const QString& line) const;
    /// None for an empty text. It breaks at '\n', between words, and at last anywhere.
    QStringList linesOf(const QString& text, double width) const;
    /// From the top of `rect`, and smaller if it has too few lines.
    void paint(QPainter& painter, QRectF rect, const QString& text, QRgb colour,
               Qt::Alignment alignment = Qt::AlignHCenter) const;
};

/// A user's text as one paragraph.
inline QString paragraphOf(const std::string& text)
{
    return QString::fromStdString(text).simplified();
}

} // namespace pathscope
