#pragma once

#include "platform/Installation.h"

#include <QIODevice>
#include <QImage>
#include <QRegion>

namespace pathscope {

struct VideoSettings
{
    enum class Codec { H264, Vp9, Gif };

    static constexpr int framesPerKeyFrame = 600;

    Codec codec = Codec::H264;
    QSize size; ///< even on both sides
    double framesPerSecond = 30;
    std::int64_t frameCount = 1;
    bool prefersSmall = false;         ///< to fast
    bool isDetailed = false;           ///< relief and motion need more bits than flat cells do
    std::vector<QImage> paletteFrames; ///< a GIF takes its colours from these
};

/// A decoded frame of one of our videos: BT.709 in limited range, with colour at half the size.
struct YuvFrame
{
    QSize size;
    std::array<const std::uint8_t*, 4> planes{}; ///< with no third, the second has both U and V
    std::array<int, 4> strides{};
};

class VideoEncoder
{
public:
    virtual ~VideoEncoder() = default;

    /// Only `changed` may differ from the frame before.
    virtual Result<> add(const QImage& frame, const QRegion& changed) = 0;
    virtual Result<> finish() = 0;
};

/// What FFmpeg and x264 do for us. They see only a device, never a file name.
class Video
{
public:
    static Result<Video*> load() { return loadModule<Video>("video"); }

    virtual ~Video() = default;
    virtual Result<std::unique_ptr<VideoEncoder>> open(const VideoSettings& settings,
                                                       QIODevice& output) = 0;
    virtual Result<QImage> pictureOf(const YuvFrame& frame) = 0;
};

} // namespace pathscope
