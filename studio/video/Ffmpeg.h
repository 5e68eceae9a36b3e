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
using Packet = Owned<AVPacket, av_packet_free>;

inline Result<> checked(int code)
{
    if (code >= 0)
        return {};
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return fail(Text::tr("the video cannot be encoded: {0}", text.data()));
}

/// Calls `use` with options that are given as KEY=VALUE, separated by spaces.
Result<> withOptions(const std::string& text, auto use)
{
    AVDictionary* options = nullptr;
    av_dict_parse_string(&options, text.c_str(), "=", " ", 0);
    const int code = use(&options);
    av_dict_free(&options);
    return checked(code);
}

Result<Frame> makeFrame(QSize size, AVPixelFormat format);

inline std::uint8_t* rowOf(const AVFrame& frame, int plane, int y)
{
    return frame.data[plane] + std::ptrdiff_t(y) * frame.linesize[plane];
}

/// Converts part of a picture to BT.709 in limited range. Most of a frame is as it was before.
/// Returns a byte for each block of 16 x 16 pixels, row by row: 0 if the frame is the same there.
std::vector<std::uint8_t> convertToYuv(const QImage& picture, const QRegion& changed,
                                       AVFrame& frame);
Result<QImage> convertFromYuv(const YuvFrame& frame);

/// Up to 255 colours that suit these pictures.
Result<QList<QRgb>> paletteOf(const std::vector<QImage>& pictures);
void convertToPalette(const QImage& picture, const QRegion& changed, const QList<QRgb>& palette,
                      AVFrame& frame);

} // namespace pathscope::ffmpeg
