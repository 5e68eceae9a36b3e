// Whatever a parser lets through must be safe in everything that comes after it.
#pragma once

#include "formats/Opened.h"
#include "formats/plans/PlanFile.h"

namespace pathscope {

Result<> discard(std::string_view);

void exerciseMap(const Problem& problem);
void exercise(const RunPointer& run);
void exerciseOpened(const Result<Opened>& opened);
void exercisePlan(const Result<PlanFile>& file);

} // namespace pathscope
