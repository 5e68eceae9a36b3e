#include "video/Container.h"
#include "video/Encoders.h"

namespace pathscope::ffmpeg {

namespace {

std::string optionsOfVp9(const VideoSettings& settings)
{
    return fmt::format("crf={} b=0 row-mt=1 lag-in-frames=0 {}", settings.isDetailed ? 18 : 28,
                       settings.prefersSmall ? "deadline=good cpu-used=4"
                                             : "deadline=realtime cpu-used=8");
}

class LibavcodecEncoder : public VideoEncoder
{
public:
    Result<> open(const VideoSettings& settings, QIODevice& output)
    {
        const bool isGif = settings.codec == VideoSettings::Codec::Gif;
        const AVCodec* const codec = avcodec_find_encoder_by_name(isGif ? "gif" : "libvpx-vp9");
        PATHSCOPE_TRY(checked(codec ? 0 : AVERROR_ENCODER_NOT_FOUND));
        PATHSCOPE_TRY(m_container.open(settings, output));

        AVCodecParameters& parameters = m_container.parameters();
        parameters.codec_id = codec->id;
        m_codec.reset(avcodec_alloc_context3(codec));
        PATHSCOPE_TRY(checked(avcodec_parameters_to_context(m_codec.get(), &parameters)));
        m_codec->framerate = m_container.frameRate();
        m_codec->time_base = av_inv_q(m_codec->framerate);
        m_codec->gop_size = VideoSettings::framesPerKeyFrame;
        m_codec->thread_count = 0;
        PATHSCOPE_TRY(withOptions(isGif ? "" : optionsOfVp9(settings), [&](AVDictionary** options) {
            return avcodec_open2(m_codec.get(), codec, options);
        }));
        PATHSCOPE_TRY(checked(avcodec_parameters_from_context(&parameters, m_codec.get())));

        if (isGif)
            PATHSCOPE_TRY(paletteOf(settings.paletteFrames).map([this](const QList<QRgb>& palette) {
                m_palette = palette;
            }));
        PATHSCOPE_TRY(makeFrame(settings.size, m_codec->pix_fmt).map([this](Frame frame) {
            m_frame = std::move(frame);
        }));
        return m_container.begin();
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
        return m_container.finish();
    }

private:
    Result<> encode(const AVFrame* frame)
    {
        PATHSCOPE_TRY(checked(avcodec_send_frame(m_codec.get(), frame)));
        for (;;) {
            const int code = avcodec_receive_packet(m_codec.get(), m_packet.get());
            if (code == AVERROR(EAGAIN) || code == AVERROR_EOF)
                return {};
            PATHSCOPE_TRY(checked(code));
            PATHSCOPE_TRY(m_container.write(*m_packet));
        }
    }

    Container m_container;
    Owned<AVCodecContext, avcodec_free_context> m_codec;
    Packet m_packet{av_packet_alloc()};
    Frame m_frame;
    QList<QRgb> m_palette;
    std::int64_t m_frameCount = 0;
};

} // namespace

Result<std::unique_ptr<VideoEncoder>> openLibavcodec(const VideoSettings& settings,
                                                     QIODevice& output)
{
    auto encoder = std::make_unique<LibavcodecEncoder>();
    PATHSCOPE_TRY(encoder->open(settings, output));
    return encoder;
}

} // namespace pathscope::ffmpeg
