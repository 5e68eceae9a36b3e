// Each file in this folder makes the formats of one family.
#pragma once

#include "formats/LineReader.h"
#include "io/FileFormat.h"

namespace pathscope {

using FormatList = std::vector<std::unique_ptr<const FileFormat>>;

void addProjectFormat(FormatList& list);
void addMazeFormats(FormatList& list);
void addMovingAiFormats(FormatList& list);
void addPosthocFormats(FormatList& list);
void addRasterFormats(FormatList& list);
void addRosFormat(FormatList& list);
void addGeoTiffFormats(FormatList& list);
void addDimdalFormat(FormatList& list);
void addFeatureFormats(FormatList& list);
void addRouteFormats(FormatList& list);
void addOtherFormats(FormatList& list);
void addPlanFormats(FormatList& list);

inline FileFormat::Match matchIf(bool condition, FileFormat::Match match)
{
    return condition ? match : FileFormat::Match::No;
}

} // namespace pathscope
