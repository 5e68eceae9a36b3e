#include "ui/dialogs/VideoPlayback.h"

#include "video/Video.h"

#include <QCoreApplication>
#include <QDir>
#include <QMediaPlayer>
#include <QVideoSink>

namespace pathscope {

/// Qt 6.4 aborts if it has no back end, and its default one crashes without GStreamer's plugins.
bool VideoPlayback::chooseBackEnd()
{
    if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    const QString pattern = '*' + qEnvironmentVariable("QT_MEDIA_BACKEND") + '*';
    return std::ranges::any_of(QCoreApplication::libraryPaths(), [&](const QString& folder) {
        return !QDir(folder + "/multimedia").entryList({pattern}, QDir::Files).isEmpty();
    });
}

VideoPlayback::VideoPlayback(QString path)
    : QThread(QCoreApplication::instance())
    , m_path(std::move(path))
{
    connect(this, &QThread::finished, this, &QObject::deleteLater);
}

VideoPlayback::~VideoPlayback()
{
    quit();
    wait();
}

void VideoPlayback::run()
{
    // Given a name, Qt 6.4 would look for it in percent encoding.
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        emit failed(file.errorString());
        exec();
        return;
    }
    QVideoSink sink;
    QMediaPlayer player;
    player.setVideoSink(&sink);
    const auto isPlaying = [&] { return player.playbackState() == QMediaPlayer::PlayingState; };
    connect(&sink, &QVideoSink::videoFrameChanged, this, &VideoPlayback::frameDecoded);
    connect(&player, &QMediaPlayer::durationChanged, this, &VideoPlayback::durationChanged);
    connect(&player, &QMediaPlayer::positionChanged, this, &VideoPlayback::positionChanged);
    connect(&player, &QMediaPlayer::errorOccurred, this,
            [this](QMediaPlayer::Error, const QString& cause) { emit failed(cause); });
    connect(&player, &QMediaPlayer::playbackStateChanged, this,
            [this](QMediaPlayer::PlaybackState state) {
                emit playingChanged(state == QMediaPlayer::PlayingState);
            });
    connect(this, &VideoPlayback::toggleAsked, &player,
            [&] { isPlaying() ? player.pause() : player.play(); });
    connect(this, &VideoPlayback::seekAsked, &player, [&](qint64 position) {
        player.setPosition(position);
        // Once Qt 6.4 has read to the end, only playing makes it read the frame to show.
        if (!isPlaying()) {
            player.play();
            player.pause();
        }
    });
    player.setSourceDevice(&file);
    player.play();
    exec();
}

// QVideoFrame::toImage() will not do. In Qt 6.4, its shader has BT.709's two weights for green the
// wrong way round, and without OpenGL it takes every video for BT.601.
Result<QImage> pictureOf(QVideoFrame frame)
{
    if (!frame.map(QVideoFrame::ReadOnly))
        return QImage();
    const QVideoFrameFormat::PixelFormat format = frame.pixelFormat();
    if (format != QVideoFrameFormat::Format_YUV420P && format != QVideoFrameFormat::Format_NV12) {
        return QImage(frame.bits(0), frame.width(), frame.height(), frame.bytesPerLine(0),
                      QVideoFrameFormat::imageFormatFromPixelFormat(format))
            .copy();
    }
    YuvFrame yuv{frame.size()};
    for (int plane = 0; plane < frame.planeCount(); ++plane) {
        yuv.planes[plane] = frame.bits(plane);
        yuv.strides[plane] = frame.bytesPerLine(plane);
    }
    return Video::load().and_then([&](Video* video) { return video->pictureOf(yuv); });
}

} // namespace pathscope
