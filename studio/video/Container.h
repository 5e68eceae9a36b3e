#pragma once

#include "video/Ffmpeg.h"

namespace pathscope::ffmpeg {

/// An MP4, WebM or GIF file with one stream, in which times are counted in frames.
class Container
{
public:
    Container() = default;
    ~Container();
    Q_DISABLE_COPY_MOVE(Container)

    Result<> open(const VideoSettings& settings, QIODevice& output);

    /// The picture is described already. An encoder adds what it knows, and then begins.
    AVCodecParameters& parameters() { return *m_stream->codecpar; }
    AVRational frameRate() const { return m_frameRate; }

    Result<> begin();
    Result<> write(AVPacket& packet);
    Result<> finish();

private:
    static void freeOutput(AVIOContext** output);
    void attach(QIODevice& output);

    Owned<AVIOContext, freeOutput> m_output;
    std::unique_ptr<AVFormatContext, decltype(&avformat_free_context)> m_format{
        nullptr, &avformat_free_context};
    AVStream* m_stream = nullptr;
    AVRational m_frameRate{};
    std::string m_options;
    bool m_isUnfinished = false;
};

} // namespace pathscope::ffmpeg
