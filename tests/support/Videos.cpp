#include "support/Videos.h"

#include <QRegularExpression>

namespace pathscope::testing {

int colourGap(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b))
           + std::abs(qBlue(a) - qBlue(b));
}

QJsonObject probe(const QString& video)
{
    const QJsonObject json =
        runProgram("ffprobe", {"-v", "error", "-count_packets", "-show_streams", "-show_format",
                               "-of", "json", "file:" + video})
            .json();
    QJsonObject stream = json["streams"].toArray().at(0).toObject();
    stream["duration"] = json["format"]["duration"].toString().toDouble();
    stream["frames"] = stream["nb_read_packets"].toString().toInt();
    return stream;
}

QImage frameOf(const QString& video, int frame)
{
    const QString filter =
        QString("select=eq(n\\,%1),scale=flags=accurate_rnd+full_chroma_int,format=rgb24")
            .arg(frame);
    return QImage::fromData(
        runProgram("ffmpeg", {"-v", "error", "-i", "file:" + video, "-vf", filter, "-frames:v", "1",
                              "-f", "image2pipe", "-c:v", "ppm", "-"})
            .output);
}

double psnrOf(const QString& video, const QStringList& reference)
{
    const QString graph = "[0]setpts=N/"
                          "TB[video];[1]scale=out_color_matrix=bt709:out_range=tv:flags=area+"
                          "accurate_rnd,format=yuv420p,setpts=N/TB[truth];[video][truth]psnr";
    const QString log = runProgram("ffmpeg", QStringList{"-i", video} + reference
                                                 + QStringList{"-lavfi", graph, "-f", "null", "-"})
                            .errors;
    return QRegularExpression("average:([0-9.]+)").match(log).captured(1).toDouble();
}

int worstPatchOf(const QString& video, const QStringList& reference)
{
    const auto patchesOf = [](const QStringList& input) {
        const QString filter = "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd,"
                               "format=yuv420p,scale=iw/4:ih/4:flags=area+accurate_rnd";
        return runProgram("ffmpeg", input + QStringList{"-vf", filter, "-f", "rawvideo", "-"})
            .output;
    };
    const QByteArray seen = patchesOf({"-i", video});
    const QByteArray wanted = patchesOf(reference);
    if (seen.isEmpty() || seen.size() != wanted.size())
        return 255;
    int worst = 0;
    for (qsizetype index = 0; index < seen.size(); ++index)
        worst = std::max(worst, std::abs(uchar(seen[index]) - uchar(wanted[index])));
    return worst;
}

} // namespace pathscope::testing
