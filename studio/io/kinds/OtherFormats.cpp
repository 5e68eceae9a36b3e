// Files that are only told apart here, and that other modules read.
#include "formats/Sheet.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

class ResultsFormat : public FileFormat
{
public:
    ResultsFormat()
        : FileFormat({"results", Text::tr("Benchmark results"), Content::Results, {".csv"}})
    {}

    Match match(const FileHead& head) const override
    {
        LineReader lines = LineReader::ofText(head.text, {});
        Sheet sheet = resultsSheet(lines);
        std::ignore = sheet.next();
        return matchIf(!sheet.header().empty(), Match::Certain);
    }
};

class ExperimentFormat : public FileFormat
{
public:
    ExperimentFormat()
        : FileFormat({"experiment", Text::tr("Experiment"), Content::Experiment, {".experiment"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(hasSuffix(head.path, ".experiment"), Match::Certain);
    }
};

class PluginFormat : public FileFormat
{
public:
    PluginFormat()
        : FileFormat({"plugin", Text::tr("Plugin"), Content::Plugin, {".so", ".py"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.hasSignature({"\177ELF"}) || hasSuffix(head.path, ".py"),
                       Match::Certain);
    }
};

} // namespace

void addOtherFormats(FormatList& list)
{
    list.push_back(std::make_unique<ResultsFormat>());
    list.push_back(std::make_unique<ExperimentFormat>());
    list.push_back(std::make_unique<PluginFormat>());
}

} // namespace pathscope
