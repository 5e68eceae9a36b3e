#pragma once

#include "grid/Map.h"

#include <QImage>

namespace pathscope {

/// A cell for each pixel: dark ones are walls, and light or transparent ones are floor.
Result<Map> mapFromPicture(const QString& path);

} // namespace pathscope
