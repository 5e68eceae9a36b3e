#pragma once

#include "video/Video.h"

#include <memory>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

namespace pathscope::ffmpeg {

template <typename T, void (*release)(T**)>
struct Releaser
{
    void operator()(T* object) const { release(&object); }
};

/// Owns what FFmpeg frees through a pointer to a pointer.
template <typename T, void (*release)(T**)>
using Owned = std::unique_ptr<T, Releaser<T, release>>;

using Frame = Owned<AVFrame, av_frame_free>;

inline Result<> checked(int code)
{
    if (code >= 0)
        return {};
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return fail(Text::tr("the video cannot be encoded: {0}", text.data()));
}

Result<Frame> makeFrame(QSize size, AVPixelFormat format);

/// Converts part of a picture to BT.709 in limited range. Most of a frame is as it was before.
void convertToYuv(const QImage& picture, const QRegion& changed, AVFrame& frame);
Result<QImage> convertFromYuv(const YuvFrame& frame);

/// Up to 255 colours that suit these pictures.
Result<QList<QRgb>> paletteOf(const std::vector<QImage>& pictures);
void convertToPalette(const QImage& picture, const QRegion& changed, const QList<QRgb>& palette,
                      AVFrame& frame);

} // namespace pathscope::ffmpeg
