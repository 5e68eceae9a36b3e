// The Inspector's sentences.
#pragma once

#include "analysis/Neighbours.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

TextTable::Entry fateEntry(NeighbourFate::Kind kind);
TextTable::Entry fateEntry(const NeighbourFate& fate);
/// Empty unless the search ends in this iteration.
QString endingText(const Moment& moment, const std::vector<NeighbourFate>& fates);
QString termsText(const StepCost& cost);
QString groundText(const Map& map, Point cell);
/// All that is known of a node at this moment, in a few lines.
QString valuesText(const Moment& moment, Node node);

} // namespace pathscope
