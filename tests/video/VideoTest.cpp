#include "video/Video.h"
#include "support/Videos.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr QRgb ground = 0xFF3060C0;
constexpr QRgb paint = 0xFFE0A020;
constexpr int frameCount = 6;

/// Each frame paints one more, at odd coordinates, which split the pixels that share a colour.
QRect squareOf(int frame)
{
    return {1 + 26 * frame, 7, 23, 23};
}

QImage pictureOf(int frame)
{
    QImage picture(160, 40, QImage::Format_RGB32);
    picture.fill(ground);
    for (int square = 0; square <= frame; ++square)
        QPainter(&picture).fillRect(squareOf(square), QColor(paint));
    return picture;
}

Result<> encode(VideoSettings::Codec codec, QIODevice& output)
{
    const auto encoder = must(Video::load())
                             ->open({.codec = codec,
                                     .size = pictureOf(0).size(),
                                     .framesPerSecond = 10,
                                     .frameCount = frameCount,
                                     .paletteFrames = {pictureOf(frameCount - 1)}},
                                    output);
    PATHSCOPE_TRY(encoder);
    for (int frame = 0; frame < frameCount; ++frame)
        PATHSCOPE_TRY((*encoder)->add(pictureOf(frame), squareOf(frame)));
    return (*encoder)->finish();
}

/// Small squares come and go, mostly at the edges of blocks, and the last blocks are not whole.
/// Returns the frames' pixels.
QByteArray addSpecks(VideoEncoder& encoder, QSize size, int count)
{
    // The second is as bright as the ground, and so shows only in colour.
    constexpr std::array<QRgb, 3> colours{0xFFFFFFFF, 0xFFE04000, ground};
    QRandomGenerator random(5);
    const auto nearEdge = [&](int length) {
        return 16 * random.bounded(length / 16 + 1) + 2 * random.bounded(-2, 3);
    };
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(ground);
    QByteArray pixels;
    QRect speck;
    for (int frame = 0; frame < count; ++frame) {
        const bool reverts = random.bounded(3) == 0;
        if (!reverts)
            speck = {nearEdge(size.width()), nearEdge(size.height()), 4, 4};
        if (random.bounded(5) != 0)
            QPainter(&picture).fillRect(speck, QColor(reverts ? ground : colours[frame % 3]));
        must(encoder.add(picture, random.bounded(2) == 0 ? speck : picture.rect()));
        pixels.append(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    }
    return pixels;
}

class SmallDevice : public QBuffer
{
public:
    explicit SmallDevice(qint64 room)
        : m_room(room)
    {
        open(WriteOnly);
    }

protected:
    qint64 writeData(const char* bytes, qint64 count) override
    {
        return pos() + count > m_room ? -1 : QBuffer::writeData(bytes, count);
    }

private:
    qint64 m_room;
};

} // namespace

class VideoTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFrameHasItsChangeAndAllEarlierOnes_data()
    {
        QTest::addColumn<VideoSettings::Codec>("codec");
        QTest::newRow("h264") << VideoSettings::Codec::H264;
        QTest::newRow("vp9") << VideoSettings::Codec::Vp9;
        QTest::newRow("gif") << VideoSettings::Codec::Gif;
    }

    void eachFrameHasItsChangeAndAllEarlierOnes()
    {
        QFETCH(const VideoSettings::Codec, codec);
        SmallDevice device(1 << 20);
        must(encode(codec, device));
        const QString video = writeScratch("video", device.data());
        QCOMPARE(probe(video)["frames"], frameCount);
        for (const int frame : {0, 2, frameCount - 1}) {
            const QImage seen = frameOf(video, frame);
            for (int square = 0; square < frameCount; ++square) {
                const QRgb colour = seen.pixel(squareOf(square).center());
                const QRgb wanted = square <= frame ? paint : ground;
                QVERIFY2(std::abs(qRed(colour) - qRed(wanted)) < 12
                             && std::abs(qBlue(colour) - qBlue(wanted)) < 12,
                         qPrintable(QString("frame %1, square %2").arg(frame).arg(square)));
            }
        }
    }

    void anMp4HasNoStaleBlockAndCanBeStreamedAndSought_data()
    {
        QTest::addColumn<bool>("prefersSmall");
        QTest::addColumn<bool>("isDetailed");
        QTest::newRow("fast") << false << false;
        QTest::newRow("detailed") << false << true;
        QTest::newRow("small") << true << false;
    }

    void anMp4HasNoStaleBlockAndCanBeStreamedAndSought()
    {
        QFETCH(const bool, prefersSmall);
        QFETCH(const bool, isDetailed);
        const VideoSettings settings{
            VideoSettings::Codec::H264, {168, 104}, 25, 650, prefersSmall, isDetailed};
        SmallDevice device(1 << 20);
        const auto encoder = must(must(Video::load())->open(settings, device));
        const QString frames = writeScratch("frames", addSpecks(*encoder, settings.size, 650));
        must(encoder->finish());
        const QString video = writeScratch("specks.mp4", device.data());
        const int worst = worstPatchOf(
            video, {"-f", "rawvideo", "-pix_fmt", "rgb32", "-s", "168x104", "-i", frames});
        QVERIFY2(worst <= 12, qPrintable(QString::number(worst)));

        const QJsonObject stream = probe(video);
        QVERIFY(stream["color_space"] == "bt709" && stream["color_primaries"] == "bt709"
                && stream["color_transfer"] == "bt709" && stream["color_range"] == "tv"
                && stream["chroma_location"] == "center");
        QCOMPARE(stream["duration"], 26);
        QVERIFY(device.data().indexOf("moov") < device.data().indexOf("mdat"));
        const QByteArray marks =
            runProgram("ffprobe", {"-show_entries", "packet=flags", "-of", "csv=p=0", video})
                .output;
        QCOMPARE(marks.count('K'), 2);
    }

    void aFailedWriteIsNeverASuccess_data() { eachFrameHasItsChangeAndAllEarlierOnes_data(); }

    void aFailedWriteIsNeverASuccess()
    {
        QFETCH(const VideoSettings::Codec, codec);
        SmallDevice ample(1 << 20);
        must(encode(codec, ample));
        for (const qint64 room : {qint64(0), ample.size() / 2, ample.size() - 1}) {
            SmallDevice device(room);
            QVERIFY2(!encode(codec, device), qPrintable(QString::number(room)));
        }
    }
};

QTEST_GUILESS_MAIN(VideoTest)
#include "VideoTest.moc"
