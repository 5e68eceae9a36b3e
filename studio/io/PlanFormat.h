#pragma once

#include "formats/plans/PlanFile.h"
#include "grid/Map.h"
#include "io/FileFormat.h"

namespace pathscope {

/// Every format that holds Content::Plan is one of these.
class PlanFormat : public FileFormat
{
public:
    PlanFormat(std::string id, std::string name, std::vector<std::string> opens,
               std::vector<std::string> writes = {}, std::vector<Choice> choices = {Choice::Plan})
        : FileFormat({std::move(id), std::move(name), Content::Plan, std::move(opens),
                      std::move(writes), std::move(choices)})
    {}

    /// Null for any other format.
    static const PlanFormat* of(const FileFormat* format)
    {
        return dynamic_cast<const PlanFormat*>(format);
    }

    /// `map` may be null.
    virtual Result<PlanFile> readPlan(const std::string& path, const PlanOptions& options,
                                      const Map* map, const Task& task) const = 0;
    virtual Result<> writePlan(const PlanFile&, const ByteSink&, const Task&) const
    {
        return fail(Text::tr("this format is only read"));
    }
    /// What would be missing if it were written and opened again.
    virtual std::vector<std::string> lossesOf(const PlanFile&) const { return {}; }

    bool suits(const Problem& problem) const override { return problem.hasAgents(); }

    /// As a run without events.
    Result<Opened> open(const std::string& path, const OpenOptions& options,
                        const Task& task) const override;

protected:
    Result<> write(const Project& project, const ByteSink& sink, const Task& task) const override
    {
        const Run& run = *project.runs.front().run;
        if (const auto outcome = run.outcome(); outcome->plan)
            return writePlan({*outcome->plan, run.problem().agents}, sink, task);
        return fail(Text::tr("this format holds a plan for many agents, and there is none"));
    }
};

} // namespace pathscope
