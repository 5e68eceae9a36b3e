#include "formats/Detect.h"

#include "base/Strings.h"
#include "formats/LineReader.h"
#include "formats/ProjectFile.h"

namespace pathscope {

namespace {

using namespace std::string_view_literals;

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> beginnings)
{
    return std::ranges::any_of(
        beginnings, [text](std::string_view beginning) { return text.starts_with(beginning); });
}

Format detectText(std::string_view path, const std::string& text)
{
    const auto has = [&text](std::string_view word) {
        return text.find(word) != std::string::npos;
    };
    if (text.starts_with('{')) {
        if (has("\"meminit\"") || has("\"terrainlut\""))
            return Format::DimdalConfig;
        return has("\"featurecollection\"") || has("\"geometry\"") || hasSuffix(path, ".geojson")
                   ? Format::Features
                   : Format::Posthoc;
    }
    if (text.starts_with('<'))
        return Format::Features;
    if (startsWithAny(text, {"rows", "cols"}))
        return Format::Fornax;
    if (startsWithAny(text, {"ncols", "nrows", "xll", "yll", "cellsize"})
        || hasSuffix(path, ".asc"))
        return Format::AsciiGrid;
    if (startsWithAny(text, {"scenario", "\"scenario"}))
        return Format::BenchResults;
    if (hasSuffix(path, ".yaml") || hasSuffix(path, ".yml")
        || startsWithAny(text, {"version:", "---", "events:", "views:"}))
        return Format::Posthoc;
    if (startsWithAny(text, {"version", "\"version"}) || hasSuffix(path, ".scen"))
        return Format::Scenario;
    if (startsWithAny(text, {"type", "height", "width"}))
        return Format::MovingAi;
    return hasSuffix(path, ".fornax") ? Format::Fornax : Format::Maze;
}

} // namespace

Result<Format> detectFormat(const std::string& path)
{
    const auto file = openForReading(path);
    PATHSCOPE_TRY(file);
    const std::string head = (*file)->read(1 << 16).toStdString();
    if (head.empty())
        return fail(Text::tr("the file is empty"), path);

    if (hasSuffix(path, ".mem"))
        return Format::DimdalCells;
    if (head.starts_with(projectMagic) || hasSuffix(path, ".pathscope"))
        return Format::Project;
    if (startsWithAny(head, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv, "\x89PNG"})
        || hasSuffix(path, ".hgt") || hasSuffix(path, ".hgt.zip"))
        return Format::Raster;
    if (head.starts_with("\177ELF"))
        return Format::Plugin;
    if (hasSuffix(path, ".pbf"))
        return Format::Features;
    if (startsWithAny(head, {"\xFF\xFE", "\xFE\xFF"}))
        return fail(Text::tr("this is UTF-16 text; save it as UTF-8"), path);
    if (head.find('\0') != std::string::npos)
        return fail(Text::tr("this is a binary file of a kind that Pathscope does not read"), path);
    return detectText(path, lowered(trimmed(withoutByteOrderMark(head))));
}

} // namespace pathscope
