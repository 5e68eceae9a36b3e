#pragma once

#include "formats/Opened.h"
#include "io/pictures/Picture.h"

namespace pathscope {

/// A maze of the picture's walls, with its start and goal where the picture shows them. With no
/// `pixelsPerCell`, it trims the margin and finds the lattice.
Opened mazeOfInk(const Ink& ink, std::optional<double> pixelsPerCell);

} // namespace pathscope
