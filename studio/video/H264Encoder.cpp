#include "video/Container.h"
#include "video/Encoders.h"

#include <x264.h>

namespace pathscope::ffmpeg {

namespace {

Result<> checkedX264(int code)
{
    return checked(code < 0 ? AVERROR_EXTERNAL : 0);
}

void chooseSmall(x264_param_t& x264, const VideoSettings& settings)
{
    x264_param_default_preset(&x264, "medium", "animation");
    x264.rc.f_rf_constant = settings.isDetailed ? 17 : 21;
}

/// Most of each frame repeats the last, so bits spent on a key frame last long, and a search for
/// motion buys little. Earlier frames are worth keeping, since the path returns to old routes.
void chooseFast(x264_param_t& x264, const VideoSettings& settings)
{
    x264_param_default_preset(&x264, "ultrafast", nullptr);
    x264.b_cabac = 1;
    x264.i_frame_reference = 4;
    x264.analyse.b_psy = 0;
    // x264 heeds the flags only without B-frames and weighted prediction, which this preset lacks,
    // and for a block that was last coded at least as finely, which a constant quantiser ensures.
    x264.analyse.b_mb_info = 1;
    x264.rc.i_rc_method = X264_RC_CQP;
    if (settings.isDetailed) {
        x264.rc.i_qp_constant = 24;
        x264.rc.f_ip_factor = 5;
        x264.analyse.inter = X264_ANALYSE_I4x4 | X264_ANALYSE_I8x8;
        x264.analyse.b_transform_8x8 = 1;
        x264.analyse.i_luma_deadzone[0] = 24;
    } else {
        x264.rc.i_qp_constant = 26;
        x264.rc.f_ip_factor = 4;
        x264.analyse.inter = X264_ANALYSE_I4x4 | X264_ANALYSE_PSUB16x16;
        x264.analyse.i_trellis = 1;
        x264.i_threads = 1; // More cost more than the drawing thread can feed.
    }
}

void describe(x264_param_t& x264, const AVCodecParameters& picture, AVRational frameRate)
{
    x264.i_width = picture.width;
    x264.i_height = picture.height;
    x264.i_fps_num = x264.i_timebase_den = frameRate.num;
    x264.i_fps_den = x264.i_timebase_num = frameRate.den;
    x264.b_vfr_input = 0;
    x264.i_keyint_max = VideoSettings::framesPerKeyFrame;
    x264.vui.i_sar_width = picture.sample_aspect_ratio.num;
    x264.vui.i_sar_height = picture.sample_aspect_ratio.den;
    x264.vui.b_fullrange = int(picture.color_range == AVCOL_RANGE_JPEG);
    // FFmpeg numbers these as H.264 does, but for the last, where it keeps 0 for "unknown".
    x264.vui.i_colmatrix = picture.color_space;
    x264.vui.i_colorprim = picture.color_primaries;
    x264.vui.i_transfer = picture.color_trc;
    x264.vui.i_chroma_loc = picture.chroma_location - 1;
    x264.b_repeat_headers = 0;
    x264.i_log_level = X264_LOG_NONE;
}

class H264Encoder : public VideoEncoder
{
public:
    Result<> open(const VideoSettings& settings, QIODevice& output)
    {
        PATHSCOPE_TRY(m_container.open(settings, output));
        x264_param_t x264;
        (settings.prefersSmall ? chooseSmall : chooseFast)(x264, settings);
        describe(x264, m_container.parameters(), m_container.frameRate());
        m_takesFlags = x264.analyse.b_mb_info != 0;
        m_x264.reset(x264_encoder_open(&x264));
        PATHSCOPE_TRY(checked(m_x264 ? 0 : AVERROR(EINVAL)));
        PATHSCOPE_TRY(makeFrame(settings.size, AV_PIX_FMT_YUV420P).map([this](Frame frame) {
            m_frame = std::move(frame);
        }));
        PATHSCOPE_TRY(passHeaders());
        return m_container.begin();
    }

    Result<> add(const QImage& frame, const QRegion& changed) override
    {
        const std::vector<std::uint8_t> hasChanged =
            convertToYuv(frame, m_frameCount == 0 ? frame.rect() : changed, *m_frame);
        x264_picture_t picture;
        x264_picture_init(&picture);
        picture.i_pts = m_frameCount++;
        picture.img.i_csp = X264_CSP_I420;
        picture.img.i_plane = 3;
        std::copy_n(m_frame->data, 3, picture.img.plane);
        std::copy_n(m_frame->linesize, 3, picture.img.i_stride);
        if (m_takesFlags) {
            // x264 copies the pixels at once, but keeps these until a thread is done with them.
            auto* const flags = static_cast<std::uint8_t*>(av_malloc(hasChanged.size()));
            PATHSCOPE_TRY(checked(flags ? 0 : AVERROR(ENOMEM)));
            std::ranges::transform(hasChanged, flags, [](std::uint8_t isNew) {
                return isNew != 0 ? 0 : X264_MBINFO_CONSTANT;
            });
            picture.prop.mb_info = flags;
            picture.prop.mb_info_free = av_free;
        }
        return encode(&picture);
    }

    Result<> finish() override
    {
        while (x264_encoder_delayed_frames(m_x264.get()) > 0)
            PATHSCOPE_TRY(encode(nullptr));
        return m_container.finish();
    }

private:
    /// A player needs the two parameter sets before any frame.
    Result<> passHeaders()
    {
        x264_nal_t* units = nullptr;
        int count = 0;
        const int size = x264_encoder_headers(m_x264.get(), &units, &count);
        PATHSCOPE_TRY(checkedX264(size));
        AVCodecParameters& parameters = m_container.parameters();
        parameters.codec_id = AV_CODEC_ID_H264;
        parameters.extradata =
            static_cast<std::uint8_t*>(av_mallocz(size + AV_INPUT_BUFFER_PADDING_SIZE));
        PATHSCOPE_TRY(checked(parameters.extradata ? 0 : AVERROR(ENOMEM)));
        for (const x264_nal_t& unit : std::span(units, count)) {
            if (unit.i_type == NAL_SPS || unit.i_type == NAL_PPS) {
                std::copy_n(unit.p_payload, unit.i_payload,
                            parameters.extradata + parameters.extradata_size);
                parameters.extradata_size += unit.i_payload;
            }
        }
        return {};
    }

    Result<> encode(x264_picture_t* picture)
    {
        x264_nal_t* units = nullptr;
        int count = 0;
        x264_picture_t coded;
        const int size = x264_encoder_encode(m_x264.get(), &units, &count, picture, &coded);
        if (size <= 0)
            return checkedX264(size);
        // The units of a frame lie one after another.
        m_packet->data = units->p_payload;
        m_packet->size = size;
        m_packet->pts = coded.i_pts;
        m_packet->dts = coded.i_dts;
        m_packet->flags = coded.b_keyframe != 0 ? AV_PKT_FLAG_KEY : 0;
        return m_container.write(*m_packet);
    }

    Container m_container;
    std::unique_ptr<x264_t, decltype(&x264_encoder_close)> m_x264{nullptr, &x264_encoder_close};
    Packet m_packet{av_packet_alloc()};
    Frame m_frame;
    std::int64_t m_frameCount = 0;
    bool m_takesFlags = false;
};

} // namespace

Result<std::unique_ptr<VideoEncoder>> openH264(const VideoSettings& settings, QIODevice& output)
{
    auto encoder = std::make_unique<H264Encoder>();
    PATHSCOPE_TRY(encoder->open(settings, output));
    return encoder;
}

} // namespace pathscope::ffmpeg
