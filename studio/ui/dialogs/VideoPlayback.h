#pragma once

#include "base/Result.h"

#include <QImage>
#include <QThread>
#include <QVideoFrame>

namespace pathscope {

/// Plays a video on a thread of its own, since QMediaPlayer waits for its decoder whenever it
/// opens, seeks or closes. After quit(), it deletes itself.
class VideoPlayback : public QThread
{
    Q_OBJECT

public:
    /// Whether Qt Multimedia has a back end. Without one, nothing may be played.
    static bool chooseBackEnd();

    explicit VideoPlayback(QString path);
    ~VideoPlayback() override;

signals:
    void frameDecoded(const QVideoFrame& frame);
    void failed(const QString& cause);
    void durationChanged(qint64 milliseconds);
    void positionChanged(qint64 milliseconds);
    void playingChanged(bool isPlaying);

    void seekAsked(qint64 milliseconds);
    void toggleAsked();

protected:
    void run() override;

private:
    QString m_path;
};

/// In true colours, on any thread.
Result<QImage> pictureOf(QVideoFrame frame);

} // namespace pathscope
