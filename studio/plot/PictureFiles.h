// What the files of plots and of figures have in common.
#pragma once

#include "base/Result.h"

#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pathscope {

/// Encoded in memory, because libpng prints its own complaint when a write fails.
Result<> writePng(const QImage& image, QIODevice& output);

/// With a page of exactly this size, and no margins.
void setUpPdf(QPdfWriter& pdf, QSizeF millimetres);

/// `size` is in pixels at that resolution, and `viewBox` in the units that are painted in.
void setUpSvg(QSvgGenerator& svg, int pixelsPerInch, QSize size, QSize viewBox);

/// Names other fonts beside ours, for readers who lack it, and turns into spaces the characters
/// that XML forbids, which QSvgGenerator passes on.
QByteArray portableSvg(QByteArray svg);

} // namespace pathscope
