#include "io/Saving.h"

#include "base/Strings.h"
#include "formats/FileNames.h"
#include "io/Opening.h"

namespace pathscope {

Result<> checkDataOutputs(const Paths& outputs, const Paths& inputs)
{
    Paths written;
    for (const std::string& path : outputs) {
        const FileFormat* const format = formatToWrite(path);
        std::ranges::copy(format ? format->filesWrittenFor(path) : Paths{path},
                          std::back_inserter(written));
        if (format)
            PATHSCOPE_TRY(checkSparesInputs(format->filesRemovedFor(path), inputs));
    }
    return checkOutputs(written, inputs);
}

Result<> checkReplacesNoOther(const std::string& path)
{
    const FileFormat* const format = formatToWrite(path);
    for (const std::string& other : format ? format->filesWrittenFor(path) : Paths()) {
        if (other == path || !isFile(other))
            continue;
        if (const bool isOwn = !checkSparesInputs({other}, inputsOf({path}, {})); !isOwn)
            return fail(
                Text::tr("this would also replace {0}; choose another name", fileNameOf(other)),
                path);
    }
    return {};
}

Result<> saveData(const Project& project, const std::string& path, const Task& task,
                  const FileFormat* preferred)
{
    const FileFormat* const format = formatToWrite(path, preferred);
    return format ? format->save(project, path, task)
                  : wrongSuffix(path, joined(writtenSuffixes(), " "));
}

} // namespace pathscope
