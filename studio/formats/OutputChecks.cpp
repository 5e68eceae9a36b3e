#include "formats/OutputChecks.h"

#include "formats/OutputFile.h"

#include <filesystem>
#include <span>

namespace pathscope {

namespace {

bool areOneFile(const std::string& a, const std::string& b)
{
    std::error_code ignored;
    if (std::filesystem::exists(a, ignored))
        return std::filesystem::equivalent(a, b, ignored);
    const auto destination = destinationOf(a);
    return destination && *destination == destinationOf(b).value_or("");
}

std::optional<std::string> spellingAmong(std::span<const std::string> paths,
                                         const std::string& file)
{
    const auto found = std::ranges::find_if(
        paths, [&](const std::string& path) { return areOneFile(file, path); });
    return found == paths.end() ? std::nullopt : std::optional(*found);
}

/// Begins the file as a real write would, and never finishes it.
Result<> checkWritable(const std::string& path)
{
    OutputFile trial;
    PATHSCOPE_TRY(trial.begin(path));
    trial.write("?");
    return trial.status();
}

} // namespace

Result<> checkSparesInputs(const Paths& doomed, const Paths& inputs)
{
    for (const std::string& path : doomed) {
        if (const auto input = spellingAmong(inputs, path))
            return fail(Text::tr("this would destroy the input {0}; choose another name", *input),
                        path);
    }
    return {};
}

Result<> checkOutputs(const Paths& outputs, const Paths& inputs)
{
    PATHSCOPE_TRY(checkSparesInputs(outputs, inputs));
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        const std::string& path = outputs[index];
        if (const auto earlier = spellingAmong(std::span(outputs).first(index), path))
            return fail(
                Text::tr("this is the same file as the output {0}; choose another name", *earlier),
                path);
        PATHSCOPE_TRY(inFile(path, checkWritable(path)));
    }
    return {};
}

std::string defaultOutputName(const std::string& stem, const std::string& suffix,
                              const Paths& inputs)
{
    std::string name = stem;
    while (spellingAmong(inputs, name + suffix))
        name += "-export";
    return name + suffix;
}

} // namespace pathscope
