#include "video/Video.h"
#include "support/Videos.h"

#include <QBuffer>
#include <QPainter>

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
    void initTestCase_data()
    {
        QTest::addColumn<VideoSettings::Codec>("codec");
        QTest::newRow("h264") << VideoSettings::Codec::H264;
        QTest::newRow("vp9") << VideoSettings::Codec::Vp9;
        QTest::newRow("gif") << VideoSettings::Codec::Gif;
    }

    void eachFrameHasItsChangeAndAllEarlierOnes()
    {
        QFETCH_GLOBAL(const VideoSettings::Codec, codec);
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

    void aFailedWriteIsNeverASuccess()
    {
        QFETCH_GLOBAL(const VideoSettings::Codec, codec);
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
