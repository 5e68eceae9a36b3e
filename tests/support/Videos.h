// What FFmpeg's own programs make of a video, and how its colours are compared.
#pragma once

#include "support/Support.h"

#include <QImage>

namespace pathscope::testing {

/// The differences in red, green and blue, added up.
int colourGap(QRgb a, QRgb b);

/// The first video stream, as ffprobe sees it, with "duration" from the container.
QJsonObject probe(const QString& video);
QImage frameOf(const QString& video, int frame);
/// By ffmpeg, in dB, on BT.709 4:2:0. `reference` is a numbered PNG pattern, or a video.
double psnrOf(const QString& video, const QStringList& reference);
/// The largest error, in levels of 255, in the mean of any 4 x 4 samples of any frame. Loss hardly
/// moves that, and a stale block does. Sides are multiples of 8, and 255 means unequal lengths.
int worstPatchOf(const QString& video, const QStringList& reference);

} // namespace pathscope::testing
