// Unpacks a file of features, and hands it to the reader for what is inside.
#include "formats/FileHead.h"
#include "geo/features/Osmium.h"

namespace pathscope::gdal {

namespace {

Compression compressionOf(const FileHead& head)
{
    if (head.hasSignature({"\x1F\x8B"}))
        return Compression::Gzip;
    return head.hasSignature({"BZh"}) ? Compression::Bzip2 : Compression::None;
}

Result<std::string> allOf(const Chunks& chunks)
{
    for (std::string text;;) {
        const auto chunk = chunks();
        PATHSCOPE_TRY(chunk);
        if (chunk->empty())
            return text;
        text += *chunk;
    }
}

} // namespace

Result<Notes> readFeatures(const std::string& path, const Georeference& place,
                           const FeatureSink& sink, const Task& task)
{
    const auto local = localPath(path);
    PATHSCOPE_TRY(local);
    const auto head = FileHead::of(path);
    PATHSCOPE_TRY(head);
    const auto compression = compressionOf(*head);
    const auto start = unpacked(*local, compression, task)();
    PATHSCOPE_TRY(start);
    const Chunks chunks = unpacked(*local, compression, task);
    // Past any byte order mark, white space, and the zeros of UTF-16.
    using namespace std::string_view_literals;
    const std::size_t first = start->find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n\0"sv);
    const auto beginsWith = [&](char mark) {
        return first != std::string::npos && (*start)[first] == mark;
    };
    const auto mentions = [&](std::string_view word, std::size_t within) {
        return start->find(word) < within;
    };

    OsmElements elements;
    if (mentions("OSMHeader", 16)) {
        PATHSCOPE_TRY(readPbf(*local, elements, task));
    } else if (beginsWith('<')) {
        PATHSCOPE_TRY(readOsmXml(chunks, elements));
    } else if (beginsWith('{') && mentions("\"elements\"", 2000) && !mentions("\"Feature", 2000)) {
        PATHSCOPE_TRY(allOf(chunks).and_then(
            [&](const std::string& text) { return readOverpassJson(text, elements); }));
    } else if (compression != Compression::None) {
        const MemoryFolder folder;
        return allOf(chunks).and_then([&](const std::string& bytes) {
            return readVectorLayers(folder.add(std::filesystem::path(path).stem(), bytes), place,
                                    sink, task);
        });
    } else {
        return readVectorLayers(head->hasSignature({"PK"}) ? "/vsizip/{" + *local + '}' : *local,
                                place, sink, task);
    }
    return elements.assemble(place, sink, task);
}

} // namespace pathscope::gdal
