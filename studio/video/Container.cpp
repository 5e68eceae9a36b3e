#include "video/Container.h"

namespace pathscope::ffmpeg {

Container::~Container()
{
    // The GIF muxer holds a frame back until the trailer, which is therefore written to nowhere.
    if (m_isUnfinished) {
        m_output->write_packet = nullptr;
        m_output->seek = nullptr;
        av_write_trailer(m_format.get());
    }
}

Result<> Container::open(const VideoSettings& settings, QIODevice& output)
{
    using Codec = VideoSettings::Codec;
    const char* const name = std::array{"mp4", "webm", "gif"}[std::size_t(settings.codec)];
    AVFormatContext* format = nullptr;
    PATHSCOPE_TRY(checked(avformat_alloc_output_context2(&format, nullptr, name, nullptr)));
    m_format.reset(format);
    attach(output);

    m_frameRate = av_d2q(settings.framesPerSecond, 100'000);
    m_stream = avformat_new_stream(format, nullptr);
    m_stream->time_base = av_inv_q(m_frameRate);
    m_stream->avg_frame_rate = m_frameRate;

    AVCodecParameters& picture = parameters();
    picture.codec_type = AVMEDIA_TYPE_VIDEO;
    picture.width = settings.size.width();
    picture.height = settings.size.height();
    picture.sample_aspect_ratio = {1, 1};
    picture.format = settings.codec == Codec::Gif ? AV_PIX_FMT_PAL8 : AV_PIX_FMT_YUV420P;
    picture.color_range = AVCOL_RANGE_MPEG;
    picture.color_space = AVCOL_SPC_BT709;
    picture.color_primaries = AVCOL_PRI_BT709;
    picture.color_trc = AVCOL_TRC_BT709;
    picture.chroma_location = AVCHROMA_LOC_CENTER;

    // Room for the index at the front, which saves rewriting the file. A frame needs at most
    // 32 bytes there: its size, its reordering, and a chunk of its own.
    if (settings.codec == Codec::H264)
        m_options = fmt::format("moov_size={}", 2048 + 32 * settings.frameCount);
    return {};
}

Result<> Container::begin()
{
    Result<> begun = withOptions(m_options, [this](AVDictionary** options) {
        return avformat_write_header(m_format.get(), options);
    });
    m_isUnfinished = begun.has_value();
    return begun;
}

Result<> Container::write(AVPacket& packet)
{
    packet.duration = 1;
    av_packet_rescale_ts(&packet, av_inv_q(m_frameRate), m_stream->time_base);
    return checked(av_interleaved_write_frame(m_format.get(), &packet));
}

Result<> Container::finish()
{
    m_isUnfinished = false;
    return checked(av_write_trailer(m_format.get()));
}

void Container::freeOutput(AVIOContext** output)
{
    av_freep(static_cast<void*>(&(*output)->buffer));
    avio_context_free(output);
}

void Container::attach(QIODevice& output)
{
    // The bytes are const from FFmpeg 7 on.
    const auto write = [](void* device, auto* bytes, int size) {
        return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size)
                       == size
                   ? size
                   : AVERROR(EIO);
    };
    const auto seek = [](void* device, std::int64_t offset, int whence) -> std::int64_t {
        return whence == SEEK_SET && static_cast<QIODevice*>(device)->seek(offset) ? offset
                                                                                   : AVERROR(EIO);
    };
    constexpr int bufferSize = 1 << 16;
    m_output.reset(avio_alloc_context(static_cast<unsigned char*>(av_malloc(bufferSize)),
                                      bufferSize, 1, &output, nullptr, write, seek));
    m_format->pb = m_output.get();
}

} // namespace pathscope::ffmpeg
