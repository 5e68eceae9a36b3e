// The lines of text in a figure or a frame.
#pragma once

#include "trace/Cursor.h"

#include <QPainter>

namespace pathscope {

/// As in "Iteration 40 · Frontier 172".
QString countersOf(const Moment& moment);

/// The largest whole size, up to `size`, at which a line fits a width. It does not depend on which
/// digits the line has, so that a counter holds still in a video.
double sizeThatFits(const QString& text, double width, double size, QFont::Weight weight);

/// One line, shortened if it does not fit, but never in the middle of a number.
void paintLine(QPainter& painter, QRectF rect, const QString& text, const QFont& font, QRgb colour,
               int alignment = Qt::AlignHCenter);

} // namespace pathscope
