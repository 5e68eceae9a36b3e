// A plugin's pseudocode, and which of its lines an event lights. docs/presenting.md lists the cues.
#pragma once

#include "trace/Cursor.h"

namespace pathscope {

struct PseudocodeLine
{
    std::string text;              ///< with its indentation
    std::vector<std::string> cues; ///< without their '@'

    friend bool operator==(const PseudocodeLine&, const PseudocodeLine&) = default;
};

using Pseudocode = std::vector<PseudocodeLine>;
/// The most particular comes first.
using Cues = std::vector<std::string_view>;

/// Drops empty lines at both ends, and the indentation that all share. A word that is no cue stays
/// in the text, where its author will see it.
Pseudocode parsePseudocode(std::string_view text);

/// Of the event that comes next in `before`.
Cues cuesOfNextEvent(const Run& run, const SearchState& before);
Cues cuesOfEnding(const Outcome& outcome);
/// The first line with the first of the cues that any has.
std::optional<std::size_t> lineFor(const Pseudocode& code, const Cues& cues);

} // namespace pathscope
