#include "formats/Sidecars.h"

#include "formats/Files.h"

#include <QDir>

namespace pathscope {

namespace {

/// These follow the whole name, as in dem.tif.ovr, so they have one owner.
QStringList suffixesAfterName()
{
    return {"aux.xml", "aux", "ovr", "ovr.aux.xml", "msk", "msk.aux.xml", "msk.ovr"};
}

/// World files, such as dem.tfw and dem.tifw for dem.tif.
QStringList worldSuffixesOf(const QFileInfo& raster)
{
    const QString suffix = raster.suffix().toLower();
    return {suffix.left(1) + suffix.right(1) + 'w', suffix + 'w'};
}

/// The files BASE.SUFFIX beside a raster. GDAL tries each suffix in both cases.
Paths filesBeside(const QFileInfo& raster, const QString& base, const QStringList& suffixes)
{
    Paths found;
    for (const QString& suffix : suffixes) {
        for (const QString& spelling : {suffix, suffix.toUpper()}) {
            if (const QFileInfo file(raster.dir(), base + '.' + spelling); file.isFile())
                found.push_back(file.filePath().toStdString());
        }
    }
    return found;
}

/// The other files that differ from this one only in their suffix, or in case.
QFileInfoList namesakesOf(const QFileInfo& file)
{
    QFileInfoList others = file.dir().entryInfoList(QDir::Files | QDir::Hidden);
    others.removeIf([&](const QFileInfo& other) {
        return other.fileName() == file.fileName()
               || other.completeBaseName().compare(file.completeBaseName(), Qt::CaseInsensitive)
                      != 0;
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
QStringList unsharedSuffixesOf(const QFileInfo& geoTiff)
{
    const QStringList ofTiffs = worldSuffixesOf(geoTiff);
    const QStringList ofAnyRaster{"wld", "tab", "aux"};
    QStringList unshared = ofTiffs + ofAnyRaster;
    for (const QFileInfo& other : namesakesOf(geoTiff)) {
        if ((ofTiffs + ofAnyRaster << "prj").contains(other.suffix(), Qt::CaseInsensitive))
            continue;
        for (const QString& suffix : worldSuffixesOf(other) + ofAnyRaster)
            unshared.removeAll(suffix);
    }
    return unshared;
}

Paths sidecarsWith(const QFileInfo& raster, const QStringList& suffixesAfterStem)
{
    Paths found = filesBeside(raster, raster.fileName(), suffixesAfterName());
    std::ranges::copy(filesBeside(raster, raster.completeBaseName(), suffixesAfterStem),
                      std::back_inserter(found));
    return found;
}

} // namespace

Paths sidecarsOf(const std::string& raster)
{
    const QFileInfo file(QString::fromStdString(raster));
    return sidecarsWith(file, worldSuffixesOf(file) << "wld" << "tab" << "aux" << "prj");
}

Paths staleSidecarsOf(const std::string& geoTiff)
{
    const QFileInfo file(QString::fromStdString(geoTiff));
    Paths stale = sidecarsWith(file, file.exists() ? unsharedSuffixesOf(file) : QStringList());
    std::erase_if(stale, isOfAnotherKind);
    // The file behind a link is the one that is replaced, and has sidecars under its own name.
    if (file.isSymLink() && file.exists())
        std::ranges::copy(staleSidecarsOf(file.canonicalFilePath().toStdString()),
                          std::back_inserter(stale));
    return stale;
}

} // namespace pathscope
