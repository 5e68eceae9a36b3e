// Fornax solutions: one whole grid on each line.
#pragma once

#include "formats/LineReader.h"
#include "formats/Opened.h"

namespace pathscope {

/// Reads only as far as the maze. The rest streams in through loadEvents. The format has no
/// rules, so a solution is held to some only if its moves are chosen.
Result<Opened> openFornax(LineReader lines, RuleChoices chosen = {});

/// Any run, with a line for each iteration. One that was read from this format comes out the same.
Result<> writeFornax(const Run& run, const ByteSink& sink, const Task& task);

} // namespace pathscope
