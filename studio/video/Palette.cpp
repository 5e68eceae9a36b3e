// The colours of a GIF.
#include "video/Ffmpeg.h"

extern "C" {
#include <libavfilter/avfilter.h>
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
}

namespace pathscope::ffmpeg {

Result<QList<QRgb>> paletteOf(const std::vector<QImage>& pictures)
{
    const QSize size = pictures.at(0).size();
    const Owned<AVFilterGraph, avfilter_graph_free> graph(avfilter_graph_alloc());
    const std::string input = fmt::format("video_size={}x{}:pix_fmt={}:time_base=1/1", size.width(),
                                          size.height(), int(AV_PIX_FMT_RGB32));
    std::vector<AVFilterContext*> filters;
    for (const auto& [name, options] : {std::pair{"buffer", input.c_str()},
                                        {"palettegen", "reserve_transparent=1"},
                                        {"buffersink", nullptr}}) {
        PATHSCOPE_TRY(checked(avfilter_graph_create_filter(&filters.emplace_back(),
                                                           avfilter_get_by_name(name), name,
                                                           options, nullptr, graph.get())));
        if (filters.size() > 1)
            PATHSCOPE_TRY(
                checked(avfilter_link(filters[filters.size() - 2], 0, filters.back(), 0)));
    }
    PATHSCOPE_TRY(checked(avfilter_graph_config(graph.get(), nullptr)));

    for (const QImage& picture : pictures) {
        const auto frame = makeFrame(size, AV_PIX_FMT_RGB32);
        PATHSCOPE_TRY(frame);
        for (int y = 0; y < size.height(); ++y)
            std::memcpy(rowOf(**frame, 0, y), picture.constScanLine(y),
                        size.width() * sizeof(QRgb));
        PATHSCOPE_TRY(checked(av_buffersrc_add_frame(filters.front(), frame->get())));
    }
    const Frame result(av_frame_alloc());
    PATHSCOPE_TRY(checked(av_buffersrc_add_frame(filters.front(), nullptr)));
    PATHSCOPE_TRY(checked(av_buffersink_get_frame(filters.back(), result.get())));

    QList<QRgb> palette(255);
    for (int index = 0; index < palette.size(); ++index)
        palette[index] =
            reinterpret_cast<const QRgb*>(rowOf(*result, 0, index / 16))[index % 16] | 0xFF000000U;
    return palette;
}

void convertToPalette(const QImage& picture, const QRegion& changed, const QList<QRgb>& palette,
                      AVFrame& frame)
{
    // The last entry stays transparent, for the encoder to mark pixels that have not changed.
    std::memset(frame.data[1], 0, AVPALETTE_SIZE);
    std::memcpy(frame.data[1], palette.data(), palette.size() * sizeof(QRgb));
    const QRect rect = changed.boundingRect() & picture.rect();
    if (rect.isEmpty())
        return;
    const QImage indexed = picture.copy(rect).convertToFormat(QImage::Format_Indexed8, palette);
    for (int y = 0; y < rect.height(); ++y)
        std::memcpy(rowOf(frame, 0, rect.top() + y) + rect.left(), indexed.constScanLine(y),
                    rect.width());
}

} // namespace pathscope::ffmpeg
