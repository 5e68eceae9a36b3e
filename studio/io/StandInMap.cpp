#include "io/StandInMap.h"

namespace pathscope {

bool hasStandInMap(const Project& project)
{
    return std::ranges::any_of(project.runs, [&](const SavedRun& saved) {
        return saved.run->lacksMap() && saved.run->problem().map == project.problem.map;
    });
}

Result<> checkMapIsKnown(const Project& project, const FileFormat& format)
{
    if (format.holds(FileFormat::Content::Project) || format.holds(FileFormat::Content::Trace)
        || !hasStandInMap(project))
        return {};
    return fail(
        Text::tr("this format ({0}) needs the map that was searched, which a trace does not hold",
                 format.description().name));
}

} // namespace pathscope
