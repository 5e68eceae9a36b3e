#pragma once

#include "grid/Problem.h"

class QWidget;

namespace pathscope {

/// What was left blank is empty.
struct TypedPlaces
{
    std::optional<Point> start;
    std::optional<Point> goal;
    std::optional<Point> newObserver;
};

/// Asks for places in any notation that the map has. Returns nothing if the user cancels.
std::optional<TypedPlaces> askPlaces(QWidget& parent, const Problem& problem);

} // namespace pathscope
