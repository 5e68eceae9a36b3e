#pragma once

#include <QIcon>

namespace pathscope {

/// A Bootstrap icon, drawn at any size in the palette's present colours. Its name must be listed
/// in resources/CMakeLists.txt.
QIcon themedIcon(const QString& name);

} // namespace pathscope
