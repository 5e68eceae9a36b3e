#include "formats/ProjectFile.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

class ProjectFormat : public FileFormat
{
public:
    ProjectFormat()
        : FileFormat(
              {"project", Text::tr("Project"), Content::Project, {".pathscope"}, {".pathscope"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.hasSignature({projectMagic}) || head.isNamed({".pathscope"}),
                       Match::Certain);
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions&, const Task&) const override
    {
        return openForReading(path).and_then(
            [&](std::unique_ptr<QFile> file) { return openProject(std::move(file), path); });
    }

    Result<> write(const Project& project, const ByteSink& sink, const Task& task) const override
    {
        return writeProject(project, sink, task);
    }
};

} // namespace

void addProjectFormat(FormatList& list)
{
    list.push_back(std::make_unique<ProjectFormat>());
}

} // namespace pathscope
