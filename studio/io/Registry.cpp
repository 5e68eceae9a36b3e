#include "io/Registry.h"

#include "formats/Files.h"
#include "io/ForeignFiles.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

const std::vector<const FileFormat*>& fileFormats()
{
    static const FormatList owned = [] {
        FormatList list;
        for (const auto add :
             {addProjectFormat, addMazeFormats, addMovingAiFormats, addPosthocFormats,
              addRasterFormats, addRosFormat, addGeoTiffFormats, addDimdalFormat, addFeatureFormats,
              addRouteFormats, addOtherFormats, addPlanFormats})
            add(list);
        return list;
    }();
    static const std::vector<const FileFormat*> formats = [] {
        std::vector<const FileFormat*> pointers;
        std::ranges::transform(owned, std::back_inserter(pointers), &FormatList::value_type::get);
        return pointers;
    }();
    return formats;
}

const FileFormat& formatWithId(std::string_view id)
{
    return **std::ranges::find(fileFormats(), id,
                               [](const FileFormat* format) { return format->description().id; });
}

Result<const FileFormat*> detectFormat(const std::string& path)
{
    const auto head = FileHead::of(path);
    PATHSCOPE_TRY(head);
    const FileFormat* const best = std::ranges::max(
        fileFormats(), {}, [&](const FileFormat* format) { return format->match(*head); });
    if (best->match(*head) != FileFormat::Match::No)
        return best;
    return fail(whyUnclaimed(*head), path);
}

const FileFormat* formatToWrite(const std::string& path, const FileFormat* preferred)
{
    // As Fornax's own mazes are named.
    if (fileNameOf(path).find('.') == std::string::npos)
        return &formatWithId("maze");
    const FileFormat* best = nullptr;
    std::size_t longest = 0;
    for (const FileFormat* format : fileFormats()) {
        for (const std::string& suffix : format->description().writes) {
            if (hasSuffix(path, suffix)
                && (suffix.size() > longest || (suffix.size() == longest && format == preferred))) {
                best = format;
                longest = suffix.size();
            }
        }
    }
    return best;
}

std::vector<std::string> writtenSuffixes()
{
    std::vector<std::string> suffixes;
    for (const FileFormat* format : fileFormats()) {
        for (const std::string& suffix : format->description().writes) {
            if (std::ranges::count(suffixes, suffix) == 0)
                suffixes.push_back(suffix);
        }
    }
    return suffixes;
}

} // namespace pathscope
