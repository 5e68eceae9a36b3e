#pragma once

#include "video/Video.h"

namespace pathscope::ffmpeg {

/// By x264 itself, since libavcodec 5.1 cannot tell it which blocks have not changed.
Result<std::unique_ptr<VideoEncoder>> openH264(const VideoSettings& settings, QIODevice& output);

/// VP9 or GIF.
Result<std::unique_ptr<VideoEncoder>> openLibavcodec(const VideoSettings& settings,
                                                     QIODevice& output);

} // namespace pathscope::ffmpeg
