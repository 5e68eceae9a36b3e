// A style among the keys of a project's view. The theme is the user's, and is not one of them.
#pragma once

#include "render/SceneStyle.h"

#include <QJsonObject>

namespace pathscope {

void describeStyle(const SceneStyle& style, QJsonObject& view);
/// Whatever the view says nothing of stays as it is, but for the chosen agents and the route alone,
/// which are turned off.
void restoreStyle(SceneStyle& style, const QJsonObject& view);

} // namespace pathscope
