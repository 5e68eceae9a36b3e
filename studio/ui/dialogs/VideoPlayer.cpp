#include "ui/dialogs/VideoPlayer.h"

#include "ui/Icons.h"
#include "ui/widgets/PictureView.h"
#include "ui/widgets/Widgets.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QMediaPlayer>
#include <QSlider>
#include <QVideoFrame>
#include <QVideoSink>

namespace pathscope {

namespace {

/// Qt 6.4 aborts if it has no back end, and its default one crashes without GStreamer's plugins.
bool chooseMediaBackEnd()
{
    if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    const QString pattern = '*' + qEnvironmentVariable("QT_MEDIA_BACKEND") + '*';
    return std::ranges::any_of(QCoreApplication::libraryPaths(), [&](const QString& folder) {
        return !QDir(folder + "/multimedia").entryList({pattern}, QDir::Files).isEmpty();
    });
}

} // namespace

bool playVideo(QWidget& parent, const QString& path)
{
    if (!chooseMediaBackEnd())
        return false;
    auto* const dialog = new QDialog(&parent);
    dialog->setObjectName("player");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* const view = new PictureView(Ui::tr("Video"));
    auto* const player = new QMediaPlayer(dialog);
    auto* const sink = new QVideoSink(dialog);
    auto* const slider = described(new QSlider(Qt::Horizontal), "position", Ui::tr("Position"));
    auto* const toggle = new QAction(themedIcon("pause-fill"), Ui::tr("Play or pause"), dialog);
    toggle->setShortcut(Qt::Key_Space);
    player->setVideoSink(sink);

    QObject::connect(sink, &QVideoSink::videoFrameChanged, view, [view](const QVideoFrame& frame) {
        if (frame.isValid())
            view->show(frame.toImage());
    });
    QObject::connect(player, &QMediaPlayer::errorOccurred, view,
                     [view](QMediaPlayer::Error, const QString& cause) { view->show({}, cause); });
    QObject::connect(player, &QMediaPlayer::durationChanged, slider,
                     [slider](qint64 length) { slider->setMaximum(int(length)); });
    QObject::connect(player, &QMediaPlayer::positionChanged, slider, [slider](qint64 position) {
        if (!slider->isSliderDown())
            slider->setValue(int(position));
    });
    QObject::connect(slider, &QSlider::actionTriggered, player,
                     [player, slider] { player->setPosition(slider->sliderPosition()); });
    QObject::connect(player, &QMediaPlayer::playbackStateChanged, toggle,
                     [toggle](QMediaPlayer::PlaybackState state) {
                         toggle->setIcon(themedIcon(
                             state == QMediaPlayer::PlayingState ? "pause-fill" : "play-fill"));
                     });
    QObject::connect(toggle, &QAction::triggered, player, [player] {
        player->playbackState() == QMediaPlayer::PlayingState ? player->pause() : player->play();
    });

    auto* const layout = new QVBoxLayout;
    layout->addWidget(view, 1);
    layout->addLayout(makeRow({makeToolButton(toggle), slider}));
    finishDialog(*dialog, QFileInfo(path).fileName(), layout);
    dialog->resize(900, 610);
    dialog->show();
    player->setSource(QUrl::fromLocalFile(path));
    player->play();
    return true;
}

} // namespace pathscope
