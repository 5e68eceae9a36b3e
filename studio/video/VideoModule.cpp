#include "video/Encoders.h"
#include "video/Ffmpeg.h"

namespace pathscope::ffmpeg {

namespace {

class FfmpegVideo : public Video
{
public:
    FfmpegVideo() { av_log_set_level(AV_LOG_QUIET); }

    Result<std::unique_ptr<VideoEncoder>> open(const VideoSettings& settings,
                                               QIODevice& output) override
    {
        return settings.codec == VideoSettings::Codec::H264 ? openH264(settings, output)
                                                            : openLibavcodec(settings, output);
    }

    Result<QImage> pictureOf(const YuvFrame& frame) override { return convertFromYuv(frame); }
};

} // namespace

} // namespace pathscope::ffmpeg

PATHSCOPE_MODULE(pathscope::Video, pathscope::ffmpeg::FfmpegVideo)
