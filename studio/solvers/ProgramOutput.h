#pragma once

#include "formats/EventLines.h"
#include "formats/FornaxDecoder.h"
#include "solvers/Watchdog.h"

namespace pathscope {

/// Records what a program prints, as whichever of the two kinds its first line shows it to be.
class ProgramOutput
{
public:
    explicit ProgramOutput(Run& run);

    /// Takes the whole lines from the front of `output`, and says if the program must end.
    std::optional<Halt> consume(std::string& output);
    /// What the lines amount to, once all are in.
    Outcome outcome() const;
    /// What they amount to if the program was cut short.
    Outcome outcomeAfter(const Halt& halt) const;

private:
    std::optional<Halt> decode(std::string_view line);
    std::optional<Halt> beginFornax(std::string_view header);
    std::optional<Halt> checkMaze(std::string_view line);

    Run& m_run;
    EventLineDecoder m_events;
    std::optional<FornaxDecoder> m_fornax;
    std::string m_maze; ///< as a Fornax line
    bool m_hasShownMaze = false;
    bool m_isFirst = true;
    std::size_t m_scanned = 0;
    std::uint64_t m_lineNumber = 0;
};

} // namespace pathscope
