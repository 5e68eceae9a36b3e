#include "video/Ffmpeg.h"

namespace pathscope::ffmpeg {

namespace {

using Codec = VideoSettings::Codec;

struct Recipe
{
    const char* container;
    const char* encoder;
    std::string options; ///< KEY=VALUE, separated by spaces
};

Recipe recipeFor(const VideoSettings& settings)
{
    if (settings.codec == Codec::Gif)
        return {"gif", "gif", ""};
    if (settings.codec == Codec::Vp9) {
        return {"webm", "libvpx-vp9",
                fmt::format("crf={} b=0 row-mt=1 lag-in-frames=0 {}", settings.isDetailed ? 18 : 28,
                            settings.prefersSmall ? "deadline=good cpu-used=4"
                                                  : "deadline=realtime cpu-used=8")};
    }
    if (settings.prefersSmall)
        return {"mp4", "libx264",
                fmt::format("preset=medium tune=animation crf={}", settings.isDetailed ? 17 : 21)};
    // Most of each frame repeats the last, so bits spent on a key frame last long, and a search for
    // motion buys little. Earlier frames are worth keeping, since the path returns to old routes.
    const char* const tuning =
        settings.isDetailed ? "qp=24:ipratio=5:partitions=i4x4,i8x8:8x8dct=1:deadzone-inter=24"
                            : "qp=26:ipratio=4:partitions=i4x4,p8x8:trellis=1";
    return {"mp4", "libx264",
            fmt::format("preset=ultrafast x264-params=cabac=1:ref=4:psy=0:{}", tuning)};
}

class Encoder : public VideoEncoder
{
public:
    Result<> open(const VideoSettings& settings, QIODevice& output)
    {
        const Recipe recipe = recipeFor(settings);
        const AVCodec* const codec = avcodec_find_encoder_by_name(recipe.encoder);
        AVFormatContext* container = nullptr;
        PATHSCOPE_TRY(checked(
            codec ? avformat_alloc_output_context2(&container, nullptr, recipe.container, nullptr)
                  : AVERROR_ENCODER_NOT_FOUND));
        m_container.reset(container);
        attach(output);

        m_codec.reset(avcodec_alloc_context3(codec));
        configure(settings);
        PATHSCOPE_TRY(withOptions(recipe.options, [&](AVDictionary** options) {
            return avcodec_open2(m_codec.get(), codec, options);
        }));
        m_stream = avformat_new_stream(container, nullptr);
        m_stream->time_base = m_codec->time_base;
        m_stream->avg_frame_rate = m_codec->framerate;
        PATHSCOPE_TRY(checked(avcodec_parameters_from_context(m_stream->codecpar, m_codec.get())));

        if (settings.codec == Codec::Gif)
            PATHSCOPE_TRY(paletteOf(settings.paletteFrames).map([this](const QList<QRgb>& palette) {
                m_palette = palette;
            }));
        PATHSCOPE_TRY(makeFrame(settings.size, m_codec->pix_fmt).map([this](Frame frame) {
            m_frame = std::move(frame);
        }));
        // Room for the index at the front, which saves rewriting the file. A frame needs at most
        // 32 bytes there: its size, its reordering, and a chunk of its own.
        const std::int64_t indexBytes = 2048 + 32 * settings.frameCount;
        const std::string muxing =
            settings.codec == Codec::H264 ? fmt::format("moov_size={}", indexBytes) : "";
        return withOptions(muxing, [&](AVDictionary** options) {
            return avformat_write_header(container, options);
        });
    }

    Result<> add(const QImage& frame, const QRegion& changed) override
    {
        PATHSCOPE_TRY(checked(av_frame_make_writable(m_frame.get())));
        const QRegion region = m_frameCount == 0 ? frame.rect() : changed;
        if (m_palette.isEmpty())
            convertToYuv(frame, region, *m_frame);
        else
            convertToPalette(frame, region, m_palette, *m_frame);
        m_frame->pts = m_frameCount++;
        return encode(m_frame.get());
    }

    Result<> finish() override
    {
        PATHSCOPE_TRY(encode(nullptr));
        return checked(av_write_trailer(m_container.get()));
    }

private:
    static Result<> withOptions(const std::string& text, auto use)
    {
        AVDictionary* options = nullptr;
        av_dict_parse_string(&options, text.c_str(), "=", " ", 0);
        const int code = use(&options);
        av_dict_free(&options);
        return checked(code);
    }

    void attach(QIODevice& output)
    {
        // The bytes are const from FFmpeg 7 on.
        const auto write = [](void* device, auto* bytes, int size) {
            return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes),
                                                          size)
                           == size
                       ? size
                       : AVERROR(EIO);
        };
        const auto seek = [](void* device, std::int64_t offset, int whence) -> std::int64_t {
            return whence == SEEK_SET && static_cast<QIODevice*>(device)->seek(offset)
                       ? offset
                       : AVERROR(EIO);
        };
        constexpr int bufferSize = 1 << 16;
        m_output.reset(avio_alloc_context(static_cast<unsigned char*>(av_malloc(bufferSize)),
                                          bufferSize, 1, &output, nullptr, write, seek));
        m_container->pb = m_output.get();
    }

    void configure(const VideoSettings& settings)
    {
        AVCodecContext& codec = *m_codec;
        codec.width = settings.size.width();
        codec.height = settings.size.height();
        codec.framerate = av_d2q(settings.framesPerSecond, 100'000);
        codec.time_base = av_inv_q(codec.framerate);
        codec.sample_aspect_ratio = {1, 1};
        codec.gop_size = VideoSettings::framesPerKeyFrame;
        // For the fast H.264 recipe, threads cost more than the drawing thread can feed.
        codec.thread_count =
            settings.codec == Codec::H264 && !settings.prefersSmall && !settings.isDetailed ? 1 : 0;
        codec.pix_fmt = settings.codec == Codec::Gif ? AV_PIX_FMT_PAL8 : AV_PIX_FMT_YUV420P;
        codec.color_range = AVCOL_RANGE_MPEG;
        codec.colorspace = AVCOL_SPC_BT709;
        codec.color_primaries = AVCOL_PRI_BT709;
        codec.color_trc = AVCOL_TRC_BT709;
        codec.chroma_sample_location = AVCHROMA_LOC_CENTER;
        if ((m_container->oformat->flags & AVFMT_GLOBALHEADER) != 0)
            codec.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    }

    Result<> encode(const AVFrame* frame)
    {
        PATHSCOPE_TRY(checked(avcodec_send_frame(m_codec.get(), frame)));
        for (;;) {
            const int code = avcodec_receive_packet(m_codec.get(), m_packet.get());
            if (code == AVERROR(EAGAIN) || code == AVERROR_EOF)
                return {};
            PATHSCOPE_TRY(checked(code));
            m_packet->duration = 1;
            av_packet_rescale_ts(m_packet.get(), m_codec->time_base, m_stream->time_base);
            PATHSCOPE_TRY(checked(av_interleaved_write_frame(m_container.get(), m_packet.get())));
        }
    }

    static void freeOutput(AVIOContext** output)
    {
        av_freep(static_cast<void*>(&(*output)->buffer));
        avio_context_free(output);
    }

    Owned<AVIOContext, freeOutput> m_output;
    std::unique_ptr<AVFormatContext, decltype(&avformat_free_context)> m_container{
        nullptr, &avformat_free_context};
    Owned<AVCodecContext, avcodec_free_context> m_codec;
    Owned<AVPacket, av_packet_free> m_packet{av_packet_alloc()};
    AVStream* m_stream = nullptr;
    Frame m_frame;
    QList<QRgb> m_palette;
    std::int64_t m_frameCount = 0;
};

class FfmpegVideo : public Video
{
public:
    FfmpegVideo() { av_log_set_level(AV_LOG_QUIET); }

    Result<std::unique_ptr<VideoEncoder>> open(const VideoSettings& settings,
                                               QIODevice& output) override
    {
        auto encoder = std::make_unique<Encoder>();
        PATHSCOPE_TRY(encoder->open(settings, output));
        return encoder;
    }

    Result<QImage> pictureOf(const YuvFrame& frame) override { return convertFromYuv(frame); }
};

} // namespace

} // namespace pathscope::ffmpeg

PATHSCOPE_MODULE(pathscope::Video, pathscope::ffmpeg::FfmpegVideo)
