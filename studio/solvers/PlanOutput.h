#pragma once

#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

/// What ProgramOutput is for a path, for the plan of many agents. It is read once all of it is in.
class PlanOutput
{
public:
    explicit PlanOutput(const Run& run)
        : m_problem(run.problem())
    {}

    /// Takes all of `output`, and says if the program must end.
    std::optional<Halt> consume(std::string& output);
    /// To print nothing is to say that there is no plan.
    Outcome outcome() const;
    static Outcome outcomeAfter(const Halt& halt) { return halt.outcome(); }

private:
    const Problem& m_problem;
    std::string m_text;
};

} // namespace pathscope
