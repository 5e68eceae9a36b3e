#include "platform/Vectorised.h"
#include "video/Ffmpeg.h"

extern "C" {
#include <libswscale/swscale.h>
}

namespace pathscope::ffmpeg {

namespace {

/// Returns the bits that have changed.
std::uint8_t replaceSample(std::uint8_t& sample, int value)
{
    return std::exchange(sample, std::uint8_t(value)) ^ std::uint8_t(value);
}

/// The weights are BT.709's, times 2^16 and scaled to the limited range. `changes` has a byte for
/// each pair of columns, which stays 0 until a sample there changes.
PATHSCOPE_VECTORISED void convertRowPair(const QRgb* __restrict upper, const QRgb* __restrict lower,
                                         std::ptrdiff_t pairs, std::uint8_t* __restrict upperY,
                                         std::uint8_t* __restrict lowerY,
                                         std::uint8_t* __restrict u, std::uint8_t* __restrict v,
                                         std::uint8_t* __restrict changes)
{
    const auto luma = [](QRgb pixel) {
        return (11966 * qRed(pixel) + 40254 * qGreen(pixel) + 4064 * qBlue(pixel) + (33 << 15))
               >> 16;
    };
    for (std::ptrdiff_t x = 0; x < pairs; ++x) {
        const auto sum = [&](auto channel) {
            return channel(upper[2 * x]) + channel(upper[2 * x + 1]) + channel(lower[2 * x])
                   + channel(lower[2 * x + 1]);
        };
        const int red = sum([](QRgb pixel) { return qRed(pixel); });
        const int green = sum([](QRgb pixel) { return qGreen(pixel); });
        const int blue = sum([](QRgb pixel) { return qBlue(pixel); });
        changes[x] |=
            replaceSample(upperY[2 * x], luma(upper[2 * x]))
            | replaceSample(upperY[2 * x + 1], luma(upper[2 * x + 1]))
            | replaceSample(lowerY[2 * x], luma(lower[2 * x]))
            | replaceSample(lowerY[2 * x + 1], luma(lower[2 * x + 1]))
            | replaceSample(u[x], (-6596 * red - 22188 * green + 28784 * blue + (257 << 17)) >> 18)
            | replaceSample(v[x], (28784 * red - 26145 * green - 2639 * blue + (257 << 17)) >> 18);
    }
}

} // namespace

Result<Frame> makeFrame(QSize size, AVPixelFormat format)
{
    Frame frame(av_frame_alloc());
    frame->width = size.width();
    frame->height = size.height();
    frame->format = format;
    PATHSCOPE_TRY(checked(av_frame_get_buffer(frame.get(), 0)));
    // Conversion compares with what a frame holds.
    for (const AVBufferRef* buffer : frame->buf) {
        if (buffer)
            std::memset(buffer->data, 0, buffer->size);
    }
    return frame;
}

std::vector<std::uint8_t> convertToYuv(const QImage& picture, const QRegion& changed,
                                       AVFrame& frame)
{
    constexpr int side = 16;
    const std::size_t columns = (frame.width + side - 1) / side;
    const std::size_t rows = (frame.height + side - 1) / side;
    // A block has eight pairs of columns, so their bytes make one word.
    std::vector<std::uint64_t> changes(columns * rows);
    for (const QRect rect : changed& picture.rect()) {
        const int left = rect.left() / 2 * 2;
        const auto pixels = [&](int y) {
            return reinterpret_cast<const QRgb*>(picture.constScanLine(y)) + left;
        };
        for (int y = rect.top() / 2 * 2; y <= rect.bottom(); y += 2) {
            convertRowPair(pixels(y), pixels(y + 1), (rect.right() - left) / 2 + 1,
                           rowOf(frame, 0, y) + left, rowOf(frame, 0, y + 1) + left,
                           rowOf(frame, 1, y / 2) + left / 2, rowOf(frame, 2, y / 2) + left / 2,
                           reinterpret_cast<std::uint8_t*>(&changes[y / side * columns])
                               + left / 2);
        }
    }
    std::vector<std::uint8_t> blocks(changes.size());
    std::ranges::transform(changes, blocks.begin(), [](std::uint64_t word) { return word != 0; });
    return blocks;
}

Result<QImage> convertFromYuv(const YuvFrame& frame)
{
    const auto [width, height] = frame.size;
    const std::unique_ptr<SwsContext, decltype(&sws_freeContext)> converter(
        sws_getContext(width, height, frame.planes[2] ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_NV12, width,
                       height, AV_PIX_FMT_RGB32, SWS_POINT | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT,
                       nullptr, nullptr, nullptr),
        &sws_freeContext);
    // FFmpeg may write past the end of a row, for which only its own frames have room.
    const auto rgb = makeFrame(frame.size, AV_PIX_FMT_RGB32);
    PATHSCOPE_TRY(rgb);
    PATHSCOPE_TRY(checked(converter ? 0 : AVERROR(EINVAL)));
    const int* const weights = sws_getCoefficients(SWS_CS_ITU709);
    constexpr int unchanged = 1 << 16;
    sws_setColorspaceDetails(converter.get(), weights, 0, weights, 1, 0, unchanged, unchanged);
    PATHSCOPE_TRY(checked(sws_scale(converter.get(), frame.planes.data(), frame.strides.data(), 0,
                                    height, (*rgb)->data, (*rgb)->linesize)));
    return QImage((*rgb)->data[0], width, height, (*rgb)->linesize[0], QImage::Format_RGB32).copy();
}

} // namespace pathscope::ffmpeg
