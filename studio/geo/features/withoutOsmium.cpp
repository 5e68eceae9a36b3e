#include "geo/features/Osmium.h"

#include <fstream>

namespace pathscope::gdal {

Result<> readPbf(const std::string&, OsmElements&, const Task&)
{
    return fail(Text::tr("this build has no libosmium to read PBF; convert the file to .osm"));
}

Chunks unpacked(const std::string& path, Compression compression, const Task& task)
{
    return [=, file = std::make_shared<std::ifstream>(path)]() -> Result<std::string> {
        PATHSCOPE_TRY(task.proceed());
        if (compression != Compression::None)
            return fail(
                Text::tr("this build has no libosmium to unpack the file; unpack it first"));
        std::string chunk(1 << 20, '\0');
        if (!file->read(chunk.data(), std::ssize(chunk)) && !file->eof())
            return fail(std::generic_category().message(errno));
        chunk.resize(file->gcount());
        return chunk;
    };
}

} // namespace pathscope::gdal
