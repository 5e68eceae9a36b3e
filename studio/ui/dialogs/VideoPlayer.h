#pragma once

#include <QWidget>

namespace pathscope {

/// Plays a video in a window of its own. False if Qt Multimedia has no back end.
bool playVideo(QWidget& parent, const QString& path);

} // namespace pathscope
