#include "formats/Sidecars.h"

#include "base/Strings.h"
#include "formats/Files.h"

#include <filesystem>

namespace pathscope {

namespace {

using RasterPath = std::filesystem::path;
using Suffixes = std::vector<std::string>;

/// These follow the whole name, as in dem.tif.ovr, so they have one owner.
Suffixes suffixesAfterName()
{
    return {".aux.xml", ".aux", ".ovr", ".ovr.aux.xml", ".msk", ".msk.aux.xml", ".msk.ovr"};
}

/// These replace the raster's own. The last are world files, such as dem.tfw and dem.tifw.
Suffixes suffixesAfterStem(const RasterPath& raster)
{
    const std::string own = lowered(raster.extension().string());
    Suffixes suffixes{".wld", ".tab", ".aux"};
    if (!own.empty())
        suffixes.insert(suffixes.end(), {own.substr(0, 2) + own.back() + 'w', own + 'w'});
    return suffixes;
}

/// GDAL tries each suffix in both cases.
Paths filesNamed(const std::string& base, const Suffixes& suffixes)
{
    Paths found;
    for (const std::string& suffix : suffixes) {
        for (const std::string& spelling :
             {suffix, QByteArray(suffix.c_str()).toUpper().toStdString()}) {
            if (isFile(base + spelling))
                found.push_back(base + spelling);
        }
    }
    return found;
}

/// The other files that differ from this one only in their suffix, or in case.
Paths namesakesOf(const RasterPath& file)
{
    const QString stem = pathToQt(file.stem().string());
    Paths others = entriesOf(file.has_parent_path() ? file.parent_path() : ".");
    std::erase_if(others, [&](const RasterPath& other) {
        return other.filename() == file.filename()
               || stem.compare(pathToQt(other.stem().string()), Qt::CaseInsensitive) != 0
               || !isFile(other);
    });
    return others;
}

/// LaTeX writes .aux files too, and spreadsheets write .tab files.
bool isOfAnotherKind(const std::string& sidecar)
{
    const auto file = openForReading(sidecar);
    const QByteArray head = file ? (*file)->read(16).toLower() : QByteArray();
    return (hasSuffix(sidecar, ".aux") && !head.startsWith("ehfa_header_tag"))
           || (hasSuffix(sidecar, ".tab") && !head.startsWith("!table"));
}

/// The suffixes that replace a GeoTIFF's own, without those that a namesake may own.
Suffixes unsharedSuffixesOf(const RasterPath& geoTiff)
{
    const Suffixes all = suffixesAfterStem(geoTiff);
    Suffixes unshared = all;
    for (const RasterPath other : namesakesOf(geoTiff)) {
        const std::string own = lowered(other.extension().string());
        if (own == ".prj" || std::ranges::count(all, own) > 0)
            continue;
        for (const std::string& suffix : suffixesAfterStem(other))
            std::erase(unshared, suffix);
    }
    return unshared;
}

Paths sidecarsWith(RasterPath raster, const Suffixes& afterStem)
{
    Paths found = filesNamed(raster, suffixesAfterName());
    std::ranges::copy(filesNamed(raster.replace_extension(), afterStem), std::back_inserter(found));
    return found;
}

} // namespace

Paths sidecarsOf(const std::string& raster)
{
    Suffixes suffixes = suffixesAfterStem(raster);
    suffixes.emplace_back(".prj");
    return sidecarsWith(raster, suffixes);
}

Paths staleSidecarsOf(const std::string& geoTiff)
{
    Paths stale = sidecarsWith(geoTiff, isFile(geoTiff) ? unsharedSuffixesOf(geoTiff) : Suffixes());
    std::erase_if(stale, isOfAnotherKind);
    // The file behind a link is the one that is replaced, and has sidecars under its own name.
    if (std::error_code ignored; std::filesystem::is_symlink(geoTiff, ignored) && isFile(geoTiff))
        std::ranges::copy(staleSidecarsOf(std::filesystem::canonical(geoTiff, ignored)),
                          std::back_inserter(stale));
    return stale;
}

} // namespace pathscope
