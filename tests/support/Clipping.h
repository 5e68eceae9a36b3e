#pragma once

#include <QWidget>

namespace pathscope::testing {

/// A line for each text on show within `root` that is cut off or elided. Scrolling down to a text
/// is fine, but scrolling sideways is not, short of a table's eleventh column.
QStringList clippedTextsIn(const QWidget& root);

} // namespace pathscope::testing
