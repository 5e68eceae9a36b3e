#include "ui/dialogs/VideoPlayer.h"

#include "document/Job.h"
#include "ui/Icons.h"
#include "ui/dialogs/VideoPlayback.h"
#include "ui/widgets/PictureView.h"
#include "ui/widgets/Widgets.h"

#include <QAction>
#include <QFileInfo>
#include <QSlider>

namespace pathscope {

namespace {

class VideoPlayer : public QDialog
{
public:
    VideoPlayer(QWidget& parent, const QString& path)
        : QDialog(&parent)
    {
        setObjectName("player");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* const playback = new VideoPlayback(path);
        auto* const slider = described(new QSlider(Qt::Horizontal), "position", Ui::tr("Position"));
        auto* const toggle = new QAction(themedIcon("pause-fill"), Ui::tr("Play or pause"), this);
        toggle->setShortcut(Qt::Key_Space);
        slider->setSingleStep(200);
        slider->setPageStep(2000);

        connect(playback, &VideoPlayback::frameDecoded, this, &VideoPlayer::showFrame);
        connect(playback, &VideoPlayback::failed, this,
                [this](const QString& cause) { m_view->show({}, cause); });
        connect(playback, &VideoPlayback::durationChanged, slider,
                [slider](qint64 length) { slider->setMaximum(int(length)); });
        connect(playback, &VideoPlayback::positionChanged, slider, [slider](qint64 position) {
            if (!slider->isSliderDown())
                slider->setValue(int(position));
        });
        connect(playback, &VideoPlayback::playingChanged, toggle, [toggle](bool isPlaying) {
            toggle->setIcon(themedIcon(isPlaying ? "pause-fill" : "play-fill"));
        });
        connect(slider, &QSlider::actionTriggered, playback,
                [playback, slider] { emit playback->seekAsked(slider->sliderPosition()); });
        connect(toggle, &QAction::triggered, playback, &VideoPlayback::toggleAsked);
        connect(this, &QObject::destroyed, playback, &QThread::quit);

        auto* const layout = new QVBoxLayout;
        layout->addWidget(m_view, 1);
        layout->addLayout(makeRow({makeToolButton(toggle), slider}));
        finishDialog(*this, QFileInfo(path).fileName(), layout);
        resize(900, 610);
        playback->start();
    }

private:
    /// Frames that come while another is being converted are dropped, but never the last.
    void showFrame(const QVideoFrame& frame)
    {
        if (!frame.isValid())
            return;
        m_converting.enqueue([frame](const Task&) { return pictureOf(frame); },
                             [this](const Result<QImage>& picture) {
                                 m_view->show(picture.value_or(QImage()),
                                              picture ? "" : sentence(picture.error().cause));
                             });
    }

    PictureView* m_view = new PictureView(Ui::tr("Video"));
    Job m_converting;
};

} // namespace

bool playVideo(QWidget& parent, const QString& path)
{
    if (!VideoPlayback::chooseBackEnd())
        return false;
    (new VideoPlayer(parent, path))->show();
    return true;
}

} // namespace pathscope
